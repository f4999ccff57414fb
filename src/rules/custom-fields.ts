import { z } from 'zod';

export const fieldTypes = ['text', 'choice', 'date', 'number'] as const;
export type FieldType = (typeof fieldTypes)[number];

/** Who has to do with a field besides administrators: nobody, the person who sees it, or the person who edits it. */
export const fieldVisibilities = ['administrators', 'shown', 'editable'] as const;
export type FieldVisibility = (typeof fieldVisibilities)[number];

/** The name of a custom field in a form, and in the errors about it. */
export const fieldKey = (id: number) => `field-${id}` as const;

/** A value as it is stored, or nothing if it does not fit the field. */
export function fitValue(
  { type, options }: { type: FieldType; options: readonly string[] },
  value: string,
): string | undefined {
  if (value === '' || type === 'text') return value;
  if (type === 'choice')
    return options.find((option) => option.toLowerCase() === value.toLowerCase());
  const fits =
    type === 'date' ? z.regexes.date.test(value) : /^-?\d{1,15}(\.\d{1,15})?$/.test(value);
  return fits ? value : undefined;
}
