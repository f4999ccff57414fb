import { z } from 'zod';
import { language, messageParams, nothing, pageOf, requiredText, searching } from './common.ts';
import { endpoint, xlsxDownload } from './endpoint.ts';

const managing = { access: ['MANAGE_SETTINGS'], feature: 'core' } as const;

export const longestText = 2000;

export const listLanguages = endpoint({
  ...managing,
  name: 'listLanguages',
  summary: 'Every language of the interface, with how much of it is translated',
  method: 'GET',
  path: '/api/v1/languages',
  input: nothing,
  output: z.object({
    items: z.array(
      z.object({
        language,
        isOffered: z.boolean(),
        total: z.int(),
        /** A text that is the same as the English is not among these. */
        translated: z.int(),
        /** They are left in English on purpose, as `PDF` is. */
        unchanged: z.int(),
        reworded: z.int(),
      }),
    ),
  }),
});

const wording = z.object({
  key: z.string(),
  english: z.string(),
  /** What Trellis comes with, if it has this text in the language. */
  shipped: z.string().nullable(),
  /** What the organisation says instead. */
  own: z.string().nullable(),
  /** For a plural form, the first numbers that take it. */
  numbers: z.array(z.int()).optional(),
  version: z.int(),
});
export type Wording = z.output<typeof wording>;

export const listTexts = endpoint({
  ...managing,
  name: 'listTexts',
  summary: 'The texts of pages and mail in one language',
  method: 'GET',
  path: '/api/v1/languages/{language}/texts',
  input: z.object({ ...searching, language, show: z.enum(['missing', 'reworded']).optional() }),
  output: pageOf(wording),
});

export const rewordText = endpoint({
  ...managing,
  name: 'rewordText',
  summary: 'Put the organisation’s own wording in place of a text. Null takes it back',
  method: 'PUT',
  path: '/api/v1/languages/{language}/texts/{key}',
  input: z.object({
    language,
    key: z.string().max(200),
    text: requiredText(longestText).nullable(),
    version: z.int().min(0),
  }),
  output: nothing,
});

export const exportLanguage = endpoint({
  ...managing,
  name: 'exportLanguage',
  summary: 'A workbook of every text, in English and in one language, for a translator',
  method: 'GET',
  path: '/api/v1/languages/{language}/texts.xlsx',
  input: z.object({ language }),
  output: xlsxDownload,
});

export const importLanguage = endpoint({
  ...managing,
  name: 'importLanguage',
  summary: 'Take a translator’s table of keys and texts as the organisation’s own wording',
  method: 'POST',
  path: '/api/v1/languages/{language}/imports',
  isUpload: true,
  input: z.object({ language }),
  output: z.object({
    changed: z.int(),
    unchanged: z.int(),
    rejectedCount: z.int(),
    /** The first hundred. `code` is that of a field error. */
    rejected: z.array(
      z.object({
        row: z.int(),
        key: z.string(),
        code: z.string(),
        params: messageParams,
        message: z.string(),
      }),
    ),
  }),
});
