import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { correctCompletion, voidCompletion, type CompletionRecord } from '#contract/records.ts';
import { confirmDone } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { numberOrNull, ReadingFields, ReasonField, type Typed } from './fields.tsx';

interface Props {
  record: CompletionRecord;
  onClose: () => void;
}

export function CorrectDialog({ record, onClose }: Props) {
  const { t } = useTranslation();
  const { id, title, person, completedOn, score, creditMinutes, corrections } = record;
  const initialValues: Typed = { completedOn, score: score ?? '', creditMinutes, reason: '' };
  const form = useApiForm(correctCompletion, {
    initialValues,
    toInput: (values) => ({
      ...values,
      id,
      version: corrections.length,
      score: numberOrNull(values.score),
      creditMinutes: Number(values.creditMinutes),
    }),
    onSuccess() {
      confirmDone(t('records.correct.done'));
      onClose();
    },
  });

  return (
    <FormDialog
      title={t('records.correct.title', { title })}
      form={form}
      submitLabel={t('records.correct.submit')}
      onClose={onClose}
    >
      <Text size="sm">{t('records.correct.text')}</Text>
      <ReadingFields field={form.fields.getInputProps} />
      <ReasonField field={form.fields.getInputProps} name={person.name} />
    </FormDialog>
  );
}

export function VoidDialog({ record: { id, title, person, corrections }, onClose }: Props) {
  const { t } = useTranslation();
  const form = useApiForm(voidCompletion, {
    initialValues: { reason: '' },
    toInput: ({ reason }) => ({ id, version: corrections.length, reason }),
    onSuccess() {
      confirmDone(t('records.void.done'));
      onClose();
    },
  });

  return (
    <FormDialog
      title={t('records.void.title', { title })}
      form={form}
      submitLabel={t('records.void.submit')}
      isDestructive
      onClose={onClose}
    >
      <Text size="sm">{t('records.void.text')}</Text>
      <ReasonField field={form.fields.getInputProps} name={person.name} />
    </FormDialog>
  );
}
