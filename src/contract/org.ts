import { z } from 'zod';
import { nothing } from './common.ts';
import { endpoint } from './endpoint.ts';

export const settingControls = [
  'text',
  'number',
  'switch',
  'colour',
  'timeZone',
  'language',
] as const;
export const settingGroups = ['general', 'features', 'security'] as const;

const settingValue = z.union([z.string(), z.number(), z.boolean()]);
const settingList = z.object({
  items: z.array(
    z.object({
      key: z.string(),
      group: z.enum(settingGroups),
      control: z.enum(settingControls),
      value: settingValue,
      version: z.int(),
    }),
  ),
});

export const listSettings = endpoint({
  name: 'listSettings',
  summary: 'Every setting and feature flag of the organisation',
  method: 'GET',
  path: '/api/v1/settings',
  access: ['MANAGE_SETTINGS'],
  feature: 'core',
  input: nothing,
  output: settingList,
});

export const updateSettings = endpoint({
  name: 'updateSettings',
  summary: 'Change settings, all or none. A field error is named after the setting’s key',
  method: 'PATCH',
  path: '/api/v1/settings',
  access: ['MANAGE_SETTINGS'],
  feature: 'core',
  input: z.object({
    changes: z
      .array(z.object({ key: z.string().max(100), value: settingValue, version: z.int32().min(0) }))
      .max(200),
  }),
  output: settingList,
});
