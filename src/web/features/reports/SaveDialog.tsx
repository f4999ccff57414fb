import { Textarea, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import type { ReportDefinition } from '#contract/reports-definition.ts';
import { createReport, updateReport } from '#contract/reports.ts';
import { paths } from '#rules/paths.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { afterSaving } from '#web/ui/UnsavedChanges.tsx';

export interface Start {
  name: string;
  description: string;
  definition: ReportDefinition;
  /** Of the report that is being edited. */
  saved?: { id: number; version: number };
}

export function SaveDialog({ start, onClose }: { start: Start; onClose: () => void }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { name, description, definition, saved } = start;
  const form = useApiForm(saved ? updateReport : createReport, {
    initialValues: { name, description },
    toInput: (values) => ({ ...values, ...saved, definition }),
    onSuccess: ({ id }) => navigate(paths.report(id), afterSaving),
  });
  return (
    <FormDialog
      title={t('reports.saveTitle')}
      form={form}
      submitLabel={t('reports.save')}
      onClose={onClose}
    >
      <TextInput
        label={t('reports.name')}
        dir="auto"
        data-autofocus
        {...form.fields.getInputProps('name')}
      />
      <Textarea
        label={t('reports.description')}
        autosize
        minRows={2}
        dir="auto"
        {...form.fields.getInputProps('description')}
      />
    </FormDialog>
  );
}
