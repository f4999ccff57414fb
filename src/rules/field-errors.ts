import type { z } from 'zod';
import { fill, type MessageParams } from './messages.ts';

export const fieldErrorMessages = {
  required: 'This is required.',
  invalid: 'This value is not valid.',
  wrongType: 'This must be of the type {{expected}}.',
  notAnOption: 'This must be one of: {{options}}.',
  tooShort: 'Use at least {{min, number}} characters.',
  tooLong: 'Use at most {{max, number}} characters.',
  tooSmall: 'This must be {{min, number}} or more.',
  tooLarge: 'This must be {{max, number}} or less.',
  tooMany: 'Choose at most {{max, number}}.',
  email: 'Enter an e-mail address such as name@example.com.',
  url: 'Enter a web address that starts with https:// or http://.',
  date: 'Enter a date as YYYY-MM-DD.',
  colour: 'Enter a colour such as #38b6a0.',
  timeZone: 'Choose a time zone from the list.',
  dateInPast: 'Choose today or a later day.',
  datesReversed: 'The first day must not come after the last.',
  nameTaken: 'This name is already in use.',
  repeated: 'The same item appears twice.',
  unknownItem: 'One of the chosen items does not exist.',
  unknownLevel: 'This is not one of your organisation’s levels.',
  wrongPassword: 'This is not your current password.',
} as const;

export type FieldErrorCode = keyof typeof fieldErrorMessages;

export interface FieldError {
  field: string;
  code: FieldErrorCode;
  params: MessageParams;
  message: string;
}

export function fieldError(
  field: string,
  code: FieldErrorCode,
  params: MessageParams = {},
): FieldError {
  return { field, code, params, message: fill(fieldErrorMessages[code], params) };
}

/** Checks a value. The server and the forms both use this, so they report the same faults. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
): { data: z.output<Schema>; errors?: undefined } | { errors: FieldError[] } {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return { data: result.data };
  return {
    errors: result.error.issues.map((issue) =>
      fieldError(issue.path.join('.'), ...describe(issue)),
    ),
  };
}

const isCode = (text: string): text is FieldErrorCode => Object.hasOwn(fieldErrorMessages, text);

function describe(issue: z.core.$ZodIssue): [FieldErrorCode, MessageParams?] {
  if (issue.code !== 'custom' && (issue.input ?? '') === '') return ['required'];
  // A schema chooses its own text by giving one of our codes as its error.
  if (isCode(issue.message)) return [issue.message];

  switch (issue.code) {
    case 'invalid_type':
      return ['wrongType', { expected: issue.expected }];
    case 'invalid_value':
      return ['notAnOption', { options: issue.values.map(String).join(', ') }];
    case 'too_small':
      if (issue.origin === 'array') return ['required'];
      return [issue.origin === 'string' ? 'tooShort' : 'tooSmall', { min: Number(issue.minimum) }];
    case 'too_big':
      if (issue.origin === 'array') return ['tooMany', { max: Number(issue.maximum) }];
      return [issue.origin === 'string' ? 'tooLong' : 'tooLarge', { max: Number(issue.maximum) }];
    default:
      return ['invalid'];
  }
}
