import { Button, Card, Group, Radio, Stack, Text, Textarea } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import { discardCardDraft, type Release } from '#contract/authoring.ts';
import { getCard, type Card as CardData } from '#contract/content.ts';
import { paths } from '#rules/paths.ts';
import { waitForFiles } from '#web/entities/media/unsent-files.ts';
import { call } from '#web/lib/api.ts';
import { confirmDone, queryClient, queryOf, reportFailure } from '#web/lib/queries.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { ErrorNotice } from '#web/ui/states.tsx';
import { afterSaving } from '#web/ui/UnsavedChanges.tsx';
import { EditConflict } from './EditConflict.tsx';
import type { Draft } from './use-draft.ts';

function showFirstError() {
  const error = document.querySelector(
    'main :is([aria-invalid="true"], .mantine-InputWrapper-error)',
  );
  if (!(error instanceof HTMLElement)) return;
  error.scrollIntoView({ block: 'center' });
  // A message about a whole list has no field to take the focus.
  if (error.tabIndex < 0) {
    error.tabIndex = -1;
    error.style.outlineOffset = '2px';
  }
  error.focus({ preventScroll: true });
}

/** Stays in view, and says whether the work is safe. */
export function PublishBar({ draft }: { draft: Draft }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { card, failure, isDirty } = draft;
  const [isAsking, asking] = useDisclosure();
  const [isDiscarding, discarding] = useDisclosure();

  function show(saved: CardData) {
    void queryClient.invalidateQueries({ refetchType: 'none' });
    queryClient.setQueryData(queryOf(getCard, { id: saved.slug }).queryKey, saved);
    return navigate(paths.card(saved), afterSaving);
  }
  const publish = useMutation({
    mutationFn: draft.publish,
    async onSuccess(saved) {
      asking.close();
      if (!saved) return void setTimeout(showFirstError, 50);
      confirmDone(
        t(saved.status === 'processing' ? 'content.statusTexts.processing' : 'content.published'),
      );
      await show(saved);
    },
  });
  const discard = useMutation({
    // A save that is still to come would bring the draft back.
    mutationFn: () => draft.save().then(() => call(discardCardDraft, { id: card.id })),
    onSuccess: show,
    onError: reportFailure,
  });

  const isLive = card.publishedAt !== null;
  const restingText = card.course
    ? 'lesson'
    : card.hasUnpublishedChanges
      ? 'changes'
      : isLive
        ? 'current'
        : 'draft';
  return (
    <Card padding="sm" shadow="md" className="bottom-bar">
      <Stack gap="xs">
        {failure?.code === 'editConflict' ? (
          <EditConflict card={card} onReplace={draft.saveOver} />
        ) : (
          failure && (
            <ErrorNotice>{t(`content.failed.${failure.of}`, { cause: failure.text })}</ErrorNotice>
          )
        )}
        <Group gap="xs" justify="flex-end">
          <Text component="output" size="sm" c="dimmed" flex="1 1 8rem">
            {t(`content.draftStates.${isDirty ? (failure ? 'unsaved' : 'saving') : restingText}`)}
          </Text>
          {isDirty && failure && failure.code !== 'editConflict' && (
            <Button variant="default" onClick={() => void draft.save()}>
              {t('content.saveNow')}
            </Button>
          )}
          {card.course ? (
            <Button component={Link} to={paths.editCard(card.course)}>
              {t('content.backToCourse')}
            </Button>
          ) : (
            <Group gap="xs" justify="flex-end">
              {!isLive && (
                <Button component={Link} to={paths.card(card)} variant="default">
                  {t('content.preview')}
                </Button>
              )}
              {card.hasUnpublishedChanges && (
                <Button variant="default" onClick={discarding.open}>
                  {t('content.discard')}
                </Button>
              )}
              <Button
                loading={publish.isPending}
                onClickCapture={waitForFiles}
                onClick={
                  isLive ? asking.open : () => publish.mutate({ change: 'minor', changeNote: '' })
                }
              >
                {t(isLive ? 'content.publishChanges' : 'content.publish')}
              </Button>
            </Group>
          )}
        </Group>
      </Stack>
      {isAsking && (
        <ReleaseDialog
          isPending={publish.isPending}
          onPublish={publish.mutate}
          onClose={asking.close}
        />
      )}
      {isDiscarding && (
        <ConfirmDialog
          title={t('content.discardTitle')}
          text={t('content.discardText')}
          confirmLabel={t('content.discard')}
          isPending={discard.isPending}
          onConfirm={() => discard.mutate()}
          onClose={discarding.close}
        />
      )}
    </Card>
  );
}

interface ReleaseProps {
  isPending: boolean;
  onPublish: (release: Release) => void;
  onClose: () => void;
}

function ReleaseDialog({ isPending, onPublish, onClose }: ReleaseProps) {
  const { t } = useTranslation();
  const [change, setChange] = useState<Release['change']>('minor');
  const [changeNote, setChangeNote] = useState('');
  return (
    <FormDialog
      title={t('content.publishChanges')}
      form={{ error: undefined, isPending, submit: () => onPublish({ change, changeNote }) }}
      submitLabel={t('content.publish')}
      onClose={onClose}
    >
      <Radio.Group label={t('content.changeKind')} value={change} onChange={setChange}>
        <Stack gap="sm" mt="xs">
          {(['minor', 'retraining'] as const).map((kind) => (
            <Radio
              key={kind}
              value={kind}
              label={t(`content.changes.${kind}`)}
              description={t(`content.changeTexts.${kind}`)}
            />
          ))}
        </Stack>
      </Radio.Group>
      <Textarea
        label={t('content.changeNote')}
        description={t('content.changeNoteText')}
        autosize
        minRows={2}
        maxLength={500}
        dir="auto"
        value={changeNote}
        onChange={(event) => setChangeNote(event.currentTarget.value)}
      />
    </FormDialog>
  );
}
