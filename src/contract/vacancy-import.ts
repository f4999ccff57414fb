import { z } from 'zod';
import { dateOrders } from '#rules/people.ts';
import { vacancyColumns, vacancyOutcomes, vacancyUses } from '#rules/vacancy-import.ts';
import { failure, id, messageParams, nothing } from './common.ts';
import { csvDownload, endpoint } from './endpoint.ts';
import { importLayout } from './import-file.ts';

const shared = { access: ['MANAGE_CAREER_GROWTH'], feature: 'vacancies' } as const;

const options = z.object({
  fileId: id,
  /** What each column holds, in the file's order. Without it, the columns' names decide. */
  uses: z.array(z.enum(vacancyUses)).max(2000).optional(),
  encoding: z.string().max(40).optional(),
  dateOrder: z.enum(dateOrders).nullable().default(null),
});
export type VacancyImportOptions = z.output<typeof options>;

const rejection = z.object({
  column: z.string(),
  /** The list that `code` is from. */
  kind: z.enum(['vacancyReasons', 'fieldErrors', 'problems']),
  code: z.string(),
  params: messageParams,
  reason: z.string(),
});
export type Rejection = z.output<typeof rejection>;

const importedRow = z.object({
  /** Its number in the file. */
  row: z.int(),
  outcome: z.enum(vacancyOutcomes),
  reference: z.string(),
  title: z.string(),
  /** What an update changes. */
  changes: z.array(z.enum(vacancyColumns)),
  rejection: rejection.nullable(),
});
export type ImportedRow = z.output<typeof importedRow>;

const report = z.object({
  layout: importLayout,
  uses: z.array(z.enum(vacancyUses)),
  /** What has to be settled before any row can be read. */
  failure: failure.nullable(),
  rows: z.array(importedRow),
  /** The rejected rows as CSV, to correct and import again. */
  rejectedCsv: z.string().nullable(),
});
export type VacancyImportReport = z.output<typeof report>;

export const importVacancies = endpoint({
  ...shared,
  name: 'importVacancies',
  summary: 'Create and update vacancies by reference from an uploaded table, or only preview that',
  method: 'POST',
  path: '/api/v1/vacancy-imports',
  input: options.extend({ isDryRun: z.boolean().default(false) }),
  output: report,
});

export const downloadVacancyTemplate = endpoint({
  ...shared,
  name: 'downloadVacancyTemplate',
  summary: 'A CSV file with every column that the import reads, and an example row',
  method: 'GET',
  path: '/api/v1/vacancy-imports/template.csv',
  input: nothing,
  output: csvDownload,
});
