import type { CustomField } from '#contract/custom-fields.ts';
import { formatDay } from '#web/lib/format.ts';

/** A custom field's value, for `Facts`. A number stays as it was written, since it may be a code. */
export const fieldFact = ({
  name,
  type,
  value,
}: CustomField & { value: string }): [string, string] => [
  name,
  type === 'date' && value ? formatDay(value) : value,
];
