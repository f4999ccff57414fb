import { Button, Checkbox, NativeSelect, Radio, Stack, Text, TextInput } from '@mantine/core';
import { useDebouncedValue, useDisclosure } from '@mantine/hooks';
import { IconPlaylistAdd, IconSearch } from '@tabler/icons-react';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { createCard } from '#contract/authoring.ts';
import type { CardSummary } from '#contract/content.ts';
import { addOutlineItem, listMyOutlines } from '#contract/outlines.ts';
import { limits } from '#rules/limits.ts';
import { call, problemOf } from '#web/lib/api.ts';
import { codedText, errorText } from '#web/lib/error-text.ts';
import { confirmDone, queryOf, refreshAll } from '#web/lib/queries.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { sectionName } from './plan.ts';

const shownAtOnce = 6;

export function AddToOutline({ card }: { card: CardSummary }) {
  const { t } = useTranslation();
  const [isOpen, dialog] = useDisclosure();
  return (
    <>
      <Button
        variant="default"
        leftSection={<IconPlaylistAdd size={16} className="directional" aria-hidden />}
        onClick={dialog.open}
      >
        {t('outlines.add.action')}
      </Button>
      {isOpen && <AddDialog cardId={card.id} onClose={dialog.close} />}
    </>
  );
}

function causeOf(error: unknown): string {
  const [fault] = problemOf(error)?.errors ?? [];
  return fault ? codedText('fieldErrors', fault, fault.message) : errorText(error);
}

function AddDialog({ cardId, onClose }: { cardId: number; onClose: () => void }) {
  const { t } = useTranslation();
  const [text, setText] = useState('');
  const [q] = useDebouncedValue(text, 200);
  const query = useQuery({
    ...queryOf(listMyOutlines, { cardId, q, pageSize: shownAtOnce }),
    placeholderData: keepPreviousData,
  });
  const [choice, choose] = useState<string>();
  const [section, setSection] = useState<number>();
  const [title, setTitle] = useState('');
  const [isOptional, setOptional] = useState(false);
  const offered = query.data?.items.filter(({ hasCard }) => !hasCard) ?? [];
  const target =
    choice === 'new' ? undefined : (offered.find(({ id }) => String(id) === choice) ?? offered[0]);

  const add = useMutation({
    mutationFn: () =>
      target
        ? call(addOutlineItem, { id: target.id, cardId, isOptional, section })
        : call(createCard, {
            cardType: 'pathways',
            title,
            outline: { sections: [{ items: [{ cardId, isOptional }] }] },
          }),
    onSuccess() {
      confirmDone(t(`outlines.add.${target?.cardType === 'journey' ? 'doneJourney' : 'done'}`));
      onClose();
      void refreshAll();
    },
  });
  const isUntitled = problemOf(add.error)?.errors[0]?.field === 'title';
  const failure = add.isError && !isUntitled;

  return (
    <FormDialog
      title={t('outlines.add.action')}
      form={{
        error: failure ? t('outlines.add.failed', { cause: causeOf(add.error) }) : undefined,
        isPending: add.isPending || query.isPending,
        submit: () => add.mutate(),
      }}
      submitLabel={t('outlines.add.submit')}
      onClose={onClose}
    >
      <Loaded query={query}>
        {({ items, total }) => (
          <>
            {(total > shownAtOnce || text !== '' || q !== '') && (
              <TextInput
                type="search"
                aria-label={t('outlines.add.search')}
                placeholder={t('outlines.add.search')}
                maxLength={limits.searchText}
                leftSection={<IconSearch size={16} aria-hidden />}
                value={text}
                onChange={(event) => {
                  setText(event.currentTarget.value);
                  setSection(undefined);
                }}
              />
            )}
            <Radio.Group
              label={t('outlines.add.where')}
              value={String(target?.id ?? 'new')}
              onChange={(value) => {
                choose(value);
                setSection(undefined);
              }}
            >
              <Stack gap="sm" mt="xs">
                {items.map((own) => (
                  <Radio
                    key={own.id}
                    value={String(own.id)}
                    label={<bdi>{own.title}</bdi>}
                    disabled={own.hasCard}
                    description={t(
                      own.hasCard ? 'outlines.add.has' : `content.types.${own.cardType}`,
                    )}
                  />
                ))}
                <Radio value="new" label={t('outlines.add.new')} />
              </Stack>
            </Radio.Group>
          </>
        )}
      </Loaded>
      {!target && !query.isPending && (
        <TextInput
          label={t('content.title')}
          dir="auto"
          value={title}
          error={isUntitled && causeOf(add.error)}
          onChange={(event) => setTitle(event.currentTarget.value)}
        />
      )}
      {target && target.sections.length > 1 && (
        <NativeSelect
          label={t('outlines.add.section')}
          data={target.sections.map((name, index) => ({
            value: String(index),
            label: sectionName(name, index, target.isWeekly),
          }))}
          value={section ?? target.sections.length - 1}
          onChange={(event) => setSection(Number(event.currentTarget.value))}
        />
      )}
      <Checkbox
        mt="xs"
        label={t('outlines.add.optional')}
        checked={isOptional}
        onChange={(event) => setOptional(event.currentTarget.checked)}
      />
      <Text size="sm" c="dimmed">
        {t(target?.isLive ? 'outlines.add.atOnce' : 'outlines.add.toDraft')}
      </Text>
    </FormDialog>
  );
}
