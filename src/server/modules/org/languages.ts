import { z } from 'zod';
import { language } from '#contract/common.ts';
import type { Context } from '#platform/context.ts';
import type { Setting } from '#platform/module.ts';
import { invalidField } from '#platform/problem.ts';
import { dateFormats, type DateFormat } from '#rules/dates.ts';
import { languages, type Language } from '#rules/languages.ts';
import { choicesSetting } from './define-setting.ts';
import { readSetting } from './read-settings.ts';

async function checkDefaultIsOffered(ctx: Context): Promise<void> {
  if (!(await readSetting(ctx, offeredLanguages)).includes(await readSetting(ctx, orgLanguage)))
    throw invalidField(offeredLanguages.key, 'defaultNotOffered');
}

export const orgLanguage: Setting<Language> = {
  key: 'orgLanguage',
  group: 'languages',
  control: 'language',
  schema: language,
  default: 'en-GB',
  onChange: checkDefaultIsOffered,
};

export const offeredLanguages: Setting<Language[]> = {
  ...choicesSetting('offeredLanguages', 'languages', languages, languages),
  onChange: checkDefaultIsOffered,
};

export const orgDateFormat: Setting<DateFormat> = {
  key: 'orgDateFormat',
  group: 'languages',
  control: 'choice',
  options: dateFormats,
  schema: z.enum(dateFormats),
  default: 'regional',
};
