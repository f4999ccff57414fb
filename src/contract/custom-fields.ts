import { z } from 'zod';
import { fieldTypes, fieldVisibilities } from '#rules/custom-fields.ts';
import { id, idParam, nothing, text, title } from './common.ts';
import { endpoint } from './endpoint.ts';

export const customField = z.object({
  id,
  name: z.string(),
  type: z.enum(fieldTypes),
  /** For a choice. */
  options: z.array(z.string()),
  isRequired: z.boolean(),
});
export type CustomField = z.output<typeof customField>;

/** Every value is text: a date is `YYYY-MM-DD` and a number has a decimal point. An empty one clears the field. */
export const customValues = z.array(z.object({ fieldId: id, value: text(2000) })).max(500);
export type CustomValues = z.output<typeof customValues>;

const ownFields = z.object({
  items: z.array(customField.extend({ value: z.string(), isEditable: z.boolean() })),
});

export const getOwnFields = endpoint({
  name: 'getOwnFields',
  summary: 'The custom fields that one may see about oneself',
  method: 'GET',
  path: '/api/v1/me/fields',
  access: 'signed-in',
  feature: 'core',
  input: nothing,
  output: ownFields,
});

export const setOwnFields = endpoint({
  name: 'setOwnFields',
  summary: 'Change one’s own editable custom fields. Those that are left out stay as they are',
  method: 'PUT',
  path: '/api/v1/me/fields',
  access: 'signed-in',
  feature: 'core',
  input: z.object({ values: customValues }),
  output: ownFields,
});

const administrators = { access: ['MANAGE_PEOPLE'], feature: 'core' } as const;

const definition = customField.extend({ visibility: z.enum(fieldVisibilities), version: z.int() });

export const listCustomFields = endpoint({
  ...administrators,
  name: 'listCustomFields',
  summary: 'Every custom field, with the number of people who have a value in it',
  method: 'GET',
  path: '/api/v1/custom-fields',
  input: nothing,
  output: z.object({ items: z.array(definition.extend({ peopleCount: z.int() })) }),
});

export const listFieldValues = endpoint({
  ...administrators,
  name: 'listFieldValues',
  summary: 'The commonest values of a field, as many as a choice can have',
  method: 'GET',
  path: '/api/v1/custom-fields/{id}/values',
  input: z.object({ id: idParam }),
  output: z.object({ items: z.array(z.string()) }),
});

export const mostOptions = 200;

const fieldInput = z.object({
  name: title(200),
  type: z.enum(fieldTypes).default('text'),
  options: z.array(title(200)).max(mostOptions).default([]),
  visibility: z.enum(fieldVisibilities).default('administrators'),
  isRequired: z.boolean().default(false),
});
export type FieldInput = z.output<typeof fieldInput>;

export const createCustomField = endpoint({
  ...administrators,
  name: 'createCustomField',
  summary: 'Add a custom field',
  method: 'POST',
  path: '/api/v1/custom-fields',
  status: 201,
  input: fieldInput,
  output: definition,
});

export const updateCustomField = endpoint({
  ...administrators,
  name: 'updateCustomField',
  summary: 'Replace a field’s definition. The values that people have must still fit',
  method: 'PUT',
  path: '/api/v1/custom-fields/{id}',
  input: fieldInput.extend({ id: idParam, version: z.int32() }),
  output: definition,
});

export const deleteCustomField = endpoint({
  ...administrators,
  name: 'deleteCustomField',
  summary: 'Delete a field and everyone’s values in it, unless a group’s rule uses it',
  method: 'DELETE',
  path: '/api/v1/custom-fields/{id}',
  input: z.object({ id: idParam }),
  output: nothing,
});
