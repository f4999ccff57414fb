import { z } from 'zod';
import { language, requiredText, timeZone } from '#contract/common.ts';
import type { Setting } from '#platform/module.ts';

export const orgName: Setting<string> = {
  key: 'orgName',
  group: 'general',
  control: 'text',
  schema: requiredText(100),
  default: 'Trellis',
};

export const orgPrimaryColor: Setting<string> = {
  key: 'orgPrimaryColor',
  group: 'general',
  control: 'colour',
  schema: z
    .string()
    .regex(/^#[\da-f]{6}$/i, 'colour')
    .toLowerCase(),
  default: '#38b6a0',
};

export const orgLanguage: Setting<string> = {
  key: 'orgLanguage',
  group: 'general',
  control: 'language',
  schema: language,
  default: 'en-GB',
};

export const orgTimeZone: Setting<string> = {
  key: 'orgTimeZone',
  group: 'general',
  control: 'timeZone',
  schema: timeZone,
  default: 'UTC',
};
