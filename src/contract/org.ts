import { z } from 'zod';
import { optionalFeatures } from '#rules/features.ts';
import { nothing } from './common.ts';
import { endpoint } from './endpoint.ts';

export const settingControls = [
  'text',
  'number',
  'switch',
  'colour',
  'timeZone',
  'language',
  /** Several lines of text. */
  'code',
  /** One of `options`. */
  'choice',
  /** Some of `options`. */
  'choices',
  /** A list of values, one on each line. */
  'list',
] as const;
export const settingGroups = [
  'general',
  'features',
  'people',
  'assignments',
  'records',
  'skillAssessment',
  'marketplace',
  'mentorship',
  'billing',
  'onboarding',
  'navigation',
  'branding',
  'languages',
  'mail',
  'uploads',
  'privacy',
  'chatbot',
  'signIn',
  'signUp',
  'security',
] as const;
export type SettingGroup = (typeof settingGroups)[number];

const settingValue = z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]);
export type SettingValue = z.output<typeof settingValue>;
const settingList = z.object({
  items: z.array(
    z.object({
      key: z.string(),
      group: z.enum(settingGroups),
      control: z.enum(settingControls),
      options: z.array(z.string()).optional(),
      /** The feature that it switches, if it is a flag. */
      feature: z.enum(optionalFeatures).optional(),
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
  passesPaywall: true,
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
  passesPaywall: true,
  access: ['MANAGE_SETTINGS'],
  feature: 'core',
  input: z.object({
    changes: z
      .array(z.object({ key: z.string().max(100), value: settingValue, version: z.int32().min(0) }))
      .max(200),
  }),
  output: settingList,
});
