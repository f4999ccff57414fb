import { Alert, Button, Group, Stack, Text, Textarea } from '@mantine/core';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { addMentorshipNote, updateMentorshipNote, type Mentorship } from '#contract/mentorships.ts';
import { refreshAll } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { UnsavedChanges } from '#web/ui/UnsavedChanges.tsx';
import { WrittenText } from '#web/ui/WrittenText.tsx';

export type Note = Mentorship['notes'][number];

interface Props {
  pair: Mentorship;
  note?: Note;
  onClose: () => void;
}

/** If the note changes meanwhile, the newer text is shown beside what was typed, and neither is lost unasked. */
export function NoteDialog({ pair, note, onClose }: Props) {
  const { t } = useTranslation();
  const [seenVersion, setSeenVersion] = useState(note?.version);
  // Once the note has been removed, the text is saved as a new one.
  const latest = pair.notes.find(({ id }) => id === note?.id);
  const form = useApiForm(latest ? updateMentorshipNote : addMentorshipNote, {
    initialValues: { text: note?.text ?? '' },
    toInput: ({ text }) => ({ id: pair.id, text, noteId: latest?.id, version: seenVersion }),
    onSuccess: onClose,
  });
  const { errorCode, fields } = form;
  const isStale = errorCode === 'noteChanged' || errorCode === 'notFound';
  useEffect(() => {
    if (isStale) void refreshAll();
  }, [isStale]);

  function settle(text: string) {
    fields.setFieldValue('text', text);
    setSeenVersion(latest?.version);
  }
  const isSettled = isStale && latest?.version !== note?.version;

  return (
    <FormDialog
      title={t(note ? 'mentorship.notes.edit' : 'mentorship.notes.add')}
      form={{ ...form, error: isSettled ? undefined : form.error }}
      submitLabel={t('mentorship.notes.save')}
      onClose={onClose}
    >
      <UnsavedChanges isDirty={fields.isDirty()} />
      {note && !latest && <Alert color="orange">{t('mentorship.notes.gone')}</Alert>}
      {latest && latest.version !== seenVersion && !form.isPending && (
        <Alert color="orange" title={t('problems.noteChanged')}>
          <Stack gap="xs">
            <Text size="sm">{t('mentorship.notes.nowReads')}</Text>
            <div className="quoted">
              <WrittenText size="sm">{latest.text}</WrittenText>
            </div>
            <Group gap="xs">
              <Button size="xs" onClick={() => settle(`${latest.text}\n\n${fields.values.text}`)}>
                {t('mentorship.notes.keepBoth')}
              </Button>
              <Button size="xs" variant="default" onClick={() => settle(fields.values.text)}>
                {t('mentorship.notes.keepMine')}
              </Button>
            </Group>
          </Stack>
        </Alert>
      )}
      <Textarea
        label={t('mentorship.notes.note')}
        description={t('mentorship.notes.noteText', { name: pair.partner.name })}
        autosize
        minRows={6}
        maxRows={18}
        dir="auto"
        data-autofocus
        {...fields.getInputProps('text')}
      />
    </FormDialog>
  );
}
