import { Checkbox } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import {
  previewPeopleImport,
  setPeopleImportEncoding,
  type PeopleImport,
} from '#contract/people-import.ts';
import { importFields } from '#rules/people.ts';
import { ColumnMapping, ImportFailure } from '#web/entities/import-file/ColumnMapping.tsx';
import { refreshAll, useAction } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { Form } from '#web/ui/Form.tsx';
import { SubmitButton } from '#web/ui/SubmitButton.tsx';

export function MappingStep({
  record,
  onStarted,
}: {
  record: PeopleImport;
  onStarted: () => void;
}) {
  const { t } = useTranslation();
  const { id, layout, options, failure } = record;
  const form = useApiForm(previewPeopleImport, {
    initialValues: options,
    toInput: (values) => ({ ...values, id }),
    onSuccess: () => refreshAll().then(onStarted),
  });
  const field = form.fields.getInputProps;
  const reread = useAction(setPeopleImportEncoding);

  const uses = [
    { value: 'ignore', label: t('imports.ignore') },
    { value: 'custom', label: t('imports.custom') },
    {
      group: t('imports.fieldsGroup'),
      items: importFields.map((value) => ({ value, label: t(`people.fields.${value}`) })),
    },
  ];

  return (
    <Form form={form} actions={<SubmitButton form={form}>{t('imports.preview')}</SubmitButton>}>
      <ImportFailure failure={failure} dateOrder={field('dateOrder')} />
      <ColumnMapping
        layout={layout}
        selectFor={(index) => ({ data: uses, ...field(`uses.${index}`) })}
        onEncoding={(encoding) => reread.mutate({ id, encoding })}
      />
      <Checkbox
        label={t('imports.absentHaveLeft')}
        description={t('imports.absentHaveLeftText')}
        {...field('absentHaveLeft', { type: 'checkbox' })}
      />
    </Form>
  );
}
