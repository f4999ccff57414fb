import { Box, Card, Checkbox, Group, NativeSelect, Text, Textarea, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  addCheckinItem,
  removeCheckinItem,
  tickCheckinItem,
  updateCheckinItem,
  type Checkin,
  type CheckinItem,
} from '#contract/checkins.ts';
import type { CheckinKind } from '#rules/plans.ts';
import { formatDay, useDates } from '#web/lib/format.ts';
import { useAction } from '#web/lib/queries.ts';
import { useSignedIn } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { Section } from '#web/ui/Page.tsx';
import { AddRow, RowButtons } from '#web/ui/rows.tsx';
import { WrittenText } from '#web/ui/WrittenText.tsx';

interface Props {
  checkin: Checkin;
  kind: CheckinKind;
}

/** The agenda, the notes or the actions. */
export function Items({ checkin, kind }: Props) {
  const { t } = useTranslation();
  const { user } = useSignedIn();
  const dates = useDates();
  const [edited, setEdited] = useState<{ item?: CheckinItem }>();
  const [removed, setRemoved] = useState<CheckinItem>();
  const tick = useAction(tickCheckinItem);
  const remove = useAction(removeCheckinItem, () => setRemoved(undefined));
  const { id, partner, isOpen } = checkin;
  const all = checkin.items.filter((item) => item.kind === kind);
  const items = kind === 'note' ? all.toReversed() : all;

  function detailOf({ authorId, assigneeId, dueOn, createdAt }: CheckinItem) {
    const { name } = (assigneeId ?? authorId) === user.id ? user : partner;
    if (kind !== 'action') return t('checkin.written', { name, date: dates.date(createdAt) });
    return dueOn ? t('checkin.due', { name, date: formatDay(dueOn) }) : t('checkin.for', { name });
  }

  if (!isOpen && items.length === 0) return null;
  return (
    <Section title={t(`checkin.${kind}.title`)}>
      <Card padding={0} className="divided" tabIndex={-1} data-focus-home>
        {items.map((item) => (
          <Group key={item.id} px="md" py="sm" wrap="nowrap" align="flex-start">
            <Box flex={1} miw={0} style={{ overflowWrap: 'anywhere', whiteSpace: 'pre-line' }}>
              {kind === 'note' ? (
                <>
                  <WrittenText size="sm">{item.text}</WrittenText>
                  <Text size="xs" c="dimmed" mt={4}>
                    {detailOf(item)}
                  </Text>
                </>
              ) : (
                <Checkbox
                  label={<bdi>{item.text}</bdi>}
                  description={detailOf(item)}
                  checked={item.isDone}
                  aria-disabled={!isOpen}
                  onChange={() =>
                    isOpen && tick.mutate({ id, itemId: item.id, isDone: !item.isDone })
                  }
                />
              )}
            </Box>
            {isOpen && item.authorId === user.id && (
              <RowButtons
                name={item.text.slice(0, 60)}
                onEdit={() => setEdited({ item })}
                onRemove={() => setRemoved(item)}
              />
            )}
          </Group>
        ))}
        {isOpen && (
          <AddRow
            label={t(`checkin.${kind}.add`)}
            hint={items.length === 0 ? t(`checkin.${kind}.none`) : undefined}
            onAdd={() => setEdited({})}
          />
        )}
      </Card>
      {edited && (
        <ItemDialog
          checkin={checkin}
          kind={kind}
          {...edited}
          onClose={() => setEdited(undefined)}
        />
      )}
      {removed && (
        <ConfirmDialog
          title={t(`checkin.${kind}.remove`)}
          text={t('checkin.removeText')}
          confirmLabel={t('checkin.remove')}
          isPending={remove.isPending}
          onConfirm={() => remove.mutate({ id, itemId: removed.id })}
          onClose={() => setRemoved(undefined)}
        />
      )}
    </Section>
  );
}

function ItemDialog(props: Props & { item?: CheckinItem; onClose: () => void }) {
  const { t } = useTranslation();
  const { user } = useSignedIn();
  const { checkin, kind, item, onClose } = props;
  const form = useApiForm(item ? updateCheckinItem : addCheckinItem, {
    initialValues: {
      text: item?.text ?? '',
      assigneeId: String(item?.assigneeId ?? checkin.plan.owner.id),
      dueOn: item?.dueOn ?? '',
    },
    toInput: ({ text, assigneeId, dueOn }) => ({
      id: checkin.id,
      itemId: item?.id,
      version: item?.version,
      kind,
      text,
      assigneeId: Number(assigneeId),
      dueOn: dueOn || null,
    }),
    onSuccess: onClose,
  });
  const field = form.fields.getInputProps;
  return (
    <FormDialog
      title={t(`checkin.${kind}.${item ? 'edit' : 'add'}`)}
      form={form}
      submitLabel={t('checkin.save')}
      onClose={onClose}
    >
      <Textarea
        data-autofocus
        autosize
        dir="auto"
        minRows={kind === 'note' ? 5 : 2}
        label={t(`checkin.${kind}.label`)}
        {...field('text')}
      />
      {kind === 'action' && (
        <Group grow align="flex-start">
          <NativeSelect
            label={t('checkin.assignee')}
            data={[user, checkin.partner].map(({ id, name }) => ({
              value: String(id),
              label: name,
            }))}
            {...field('assigneeId')}
          />
          <TextInput type="date" label={t('checkin.dueOn')} {...field('dueOn')} />
        </Group>
      )}
    </FormDialog>
  );
}
