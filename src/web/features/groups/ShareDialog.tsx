import { Textarea } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { listGroups } from '#contract/groups.ts';
import { shareCard } from '#contract/sharing.ts';
import { call } from '#web/lib/api.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { MultiPicker } from '#web/ui/MultiPicker.tsx';
import type { Pickable } from '#web/ui/SearchPicker.tsx';

export function ShareDialog({
  card,
  onClose,
}: {
  card: { id: number; title: string };
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const form = useApiForm(shareCard, {
    initialValues: { groupIds: [] as Pickable<number>[], message: '' },
    toInput: ({ groupIds, message }) => ({
      cardId: card.id,
      message,
      groupIds: groupIds.map(({ id }) => id),
    }),
    onSuccess({ shared }) {
      confirmDone(shared > 0 ? t('sharing.done', { count: shared }) : t('sharing.already'));
      onClose();
    },
  });
  return (
    <FormDialog
      title={t('sharing.title', { title: card.title })}
      form={form}
      submitLabel={t('sharing.share')}
      onClose={onClose}
    >
      <MultiPicker
        data-autofocus
        name={shareCard.name}
        label={t('nav.groups')}
        description={t('sharing.groupsText')}
        placeholder={t('groups.search')}
        error={form.fields.errors.groupIds}
        search={(q) => call(listGroups, { q, role: 'sharer' })}
        detail={({ access, membersCount }) =>
          t('groups.accessAndSize', { access: t(`groups.accesses.${access}`), count: membersCount })
        }
        chosen={form.fields.values.groupIds}
        onChange={(chosen) => form.fields.setFieldValue('groupIds', chosen)}
      />
      <Textarea
        label={t('assignments.message')}
        description={t('assignments.messageText')}
        autosize
        minRows={2}
        dir="auto"
        {...form.fields.getInputProps('message')}
      />
    </FormDialog>
  );
}
