import { NativeSelect, TextInput } from '@mantine/core';
import type { ChangeEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CustomField } from '#contract/custom-fields.ts';

interface Props {
  field: CustomField;
  value?: string;
  error?: ReactNode;
  disabled?: boolean;
  onChange: (event: ChangeEvent<HTMLInputElement | HTMLSelectElement>) => void;
}

/** The right input for a custom field. Its value is always text, and its key in a form is `fieldKey(field.id)`. */
export function CustomFieldInput({ field, value = '', ...input }: Props) {
  const { t } = useTranslation();
  const shared = { label: field.name, required: field.isRequired, value, ...input };
  if (field.type === 'choice') {
    const data = [{ value: '', label: t('customFields.notChosen') }, ...field.options];
    return <NativeSelect data={data} {...shared} />;
  }
  if (field.type === 'number') return <TextInput type="number" step="any" {...shared} />;
  return <TextInput type={field.type} dir="auto" maxLength={2000} {...shared} />;
}
