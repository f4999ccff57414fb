import { Checkbox, NativeSelect, Radio, Stack, Textarea, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import {
  createCustomField,
  listFieldValues,
  updateCustomField,
  type listCustomFields,
} from '#contract/custom-fields.ts';
import type { OutputOf } from '#contract/endpoint.ts';
import { fieldTypes, fieldVisibilities } from '#rules/custom-fields.ts';
import { call } from '#web/lib/api.ts';
import { confirmDone, reportFailure } from '#web/lib/queries.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';

export type Field = OutputOf<typeof listCustomFields>['items'][number];

export function FieldDialog({ field: stored, onClose }: { field?: Field; onClose: () => void }) {
  const { t } = useTranslation();
  const form = useApiForm(stored ? updateCustomField : createCustomField, {
    initialValues: {
      name: stored?.name ?? '',
      type: stored?.type ?? 'text',
      options: stored?.options.join('\n') ?? '',
      visibility: stored?.visibility ?? 'administrators',
      isRequired: stored?.isRequired ?? false,
    },
    toInput: (values) => ({
      ...values,
      options:
        values.type === 'choice' ? values.options.split('\n').filter((line) => line.trim()) : [],
      isRequired: values.isRequired && values.visibility === 'editable',
      ...(stored && { id: stored.id, version: stored.version }),
    }),
    onSuccess({ name }) {
      confirmDone(stored ? t('common.saved') : t('people.added', { name }));
      onClose();
    },
  });
  const { values, getInputProps: field } = form.fields;

  /** A field that becomes a choice starts with the values that people already have. */
  async function offerUsedValues(type: string) {
    if (!stored || type !== 'choice' || values.options !== '') return;
    const { items } = await call(listFieldValues, { id: stored.id });
    form.fields.setFieldValue('options', (typed) => typed || items.join('\n'));
  }
  form.fields.watch('type', ({ value }) => void offerUsedValues(value).catch(reportFailure));

  return (
    <FormDialog
      title={stored ? t('common.editName', { name: stored.name }) : t('customFields.add')}
      form={form}
      submitLabel={t(stored ? 'common.saveChanges' : 'customFields.add')}
      onClose={onClose}
    >
      <TextInput
        data-autofocus
        label={t('people.fields.full_name')}
        description={t('customFields.nameText')}
        dir="auto"
        {...field('name')}
      />
      <NativeSelect
        label={t('customFields.type')}
        data={fieldTypes.map((value) => ({ value, label: t(`customFields.types.${value}`) }))}
        {...field('type')}
      />
      {values.type === 'choice' && (
        <Textarea
          label={t('customFields.options')}
          description={t('customFields.optionsText')}
          autosize
          minRows={3}
          maxRows={10}
          dir="auto"
          {...field('options')}
        />
      )}
      <Radio.Group label={t('customFields.visibility')} {...field('visibility')}>
        <Stack gap="xs" mt={6}>
          {fieldVisibilities.map((value) => (
            <Radio key={value} value={value} label={t(`customFields.visibilities.${value}`)} />
          ))}
        </Stack>
      </Radio.Group>
      {values.visibility === 'editable' && (
        <Checkbox
          label={t('customFields.required')}
          description={t('customFields.requiredText')}
          {...field('isRequired', { type: 'checkbox' })}
        />
      )}
    </FormDialog>
  );
}
