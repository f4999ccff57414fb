import { z } from 'zod';
import { courseMatches, historyOutcomes, historyUses } from '#rules/history-import.ts';
import { dateOrders } from '#rules/people.ts';
import { openTo } from '#rules/standing.ts';
import {
  failure,
  id,
  idParam,
  instant,
  messageParams,
  named,
  pageOf,
  paging,
  searching,
  timeZone,
} from './common.ts';
import { csvDownload, endpoint } from './endpoint.ts';
import { importLayout } from './import-file.ts';

/** `counting` follows a change to a course's match, and needs no second reading of the file. */
const states = ['mapping', 'previewing', 'counting', 'ready', 'applying', 'done'] as const;
export type HistoryState = (typeof states)[number];

const options = z.object({
  /** What each column holds, in the file's order. */
  uses: z.array(z.enum(historyUses)).max(2000),
  dateOrder: z.enum(dateOrders).nullable().default(null),
  /** For times of day that name no zone. */
  timeZone,
});
export type HistoryOptions = z.output<typeof options>;

/** `rows` is the sum of the five outcomes. */
const totals = z.object({
  rows: z.int(),
  new: z.int(),
  known: z.int(),
  repeated: z.int(),
  skipped: z.int(),
  rejected: z.int(),
  /** These two are of the new and the known rows together, so they are the same each time that a file is imported. */
  people: z.int(),
  minutes: z.int(),
});
export type HistoryTotals = z.output<typeof totals>;

const summary = totals.extend({
  /** By the year that the file gives, newest first. Null holds the rows with no date. */
  years: z.array(totals.extend({ year: z.int().nullable() })),
  courses: z.int(),
  /** Courses with new rows that are kept as a record only. */
  recordOnly: z.int(),
  ambiguous: z.int(),
});
export type HistorySummary = z.output<typeof summary>;

const listItem = z.object({
  id,
  fileName: z.string(),
  state: z.enum(states),
  summary: summary.nullable(),
  createdAt: instant,
});

const historyImport = listItem.extend({
  layout: importLayout,
  options,
  /** From 0 to 100, while previewing or applying. */
  progress: z.int(),
  /** Why the last step failed. The import is then back at `mapping`. */
  failure: failure.nullable(),
  /** The file and its rows are kept for seven days, and the totals for good. */
  hasFile: z.boolean(),
});
export type HistoryImport = z.output<typeof historyImport>;

const shared = {
  access: ['MANAGE_RECORDS'],
  feature: 'core',
  standings: openTo.inOwnName,
} as const;
const oneImport = z.object({ id: idParam });

export const createHistoryImport = endpoint({
  ...shared,
  name: 'createHistoryImport',
  summary: 'Look into an uploaded file of past completions and suggest what its columns hold',
  method: 'POST',
  path: '/api/v1/history-imports',
  status: 201,
  input: z.object({ fileId: id }),
  output: historyImport,
});

export const listHistoryImports = endpoint({
  ...shared,
  name: 'listHistoryImports',
  summary: 'Every finished import of history, and the unfinished ones of the last seven days',
  method: 'GET',
  path: '/api/v1/history-imports',
  input: z.object(paging),
  output: pageOf(listItem),
});

export const getHistoryImport = endpoint({
  ...shared,
  name: 'getHistoryImport',
  summary: 'Where an import of history stands, with its totals',
  method: 'GET',
  path: '/api/v1/history-imports/{id}',
  input: oneImport,
  output: historyImport,
});

export const setHistoryImportEncoding = endpoint({
  ...shared,
  name: 'setHistoryImportEncoding',
  summary: 'Read the history file again in another character encoding',
  method: 'PUT',
  path: '/api/v1/history-imports/{id}/encoding',
  input: oneImport.extend({ encoding: z.string().max(40) }),
  output: historyImport,
});

export const previewHistoryImport = endpoint({
  ...shared,
  name: 'previewHistoryImport',
  summary: 'Work out in the background what the history file would add',
  method: 'POST',
  path: '/api/v1/history-imports/{id}/preview',
  status: 202,
  input: options.extend(oneImport.shape),
  output: historyImport,
});

const course = z.object({
  id,
  /** As the file writes them. Either can be empty. */
  code: z.string(),
  title: z.string(),
  match: z.enum(courseMatches),
  card: named.extend({ isRecordOnly: z.boolean() }).nullable(),
  totals: totals.nullable(),
});
export type HistoryCourse = z.output<typeof course>;

export const listHistoryCourses = endpoint({
  ...shared,
  name: 'listHistoryCourses',
  summary: 'Each distinct course in a history file, with its card and its totals',
  method: 'GET',
  path: '/api/v1/history-imports/{id}/courses',
  input: oneImport.extend({ ...searching, matched: z.enum(['yes', 'no']).optional() }),
  output: pageOf(course),
});

export const matchHistoryCourse = endpoint({
  ...shared,
  name: 'matchHistoryCourse',
  summary: 'Say what one of the file’s courses is. The totals are counted again in the background',
  method: 'PUT',
  path: '/api/v1/history-imports/{id}/courses/{course}',
  status: 202,
  input: oneImport.extend({
    course: idParam.max(1e9),
    /** A card's id, or what to do without one. */
    to: z.union([id, z.enum(['record_only', 'left_out'])]),
  }),
  output: historyImport,
});

export const listHistoryRows = endpoint({
  ...shared,
  name: 'listHistoryRows',
  summary: 'What the import does with each row of a history file',
  method: 'GET',
  path: '/api/v1/history-imports/{id}/rows',
  input: oneImport.extend({ ...paging, show: z.enum(historyOutcomes).optional() }),
  output: pageOf(
    z.object({
      /** Its number in the file. */
      id: z.int(),
      outcome: z.enum(historyOutcomes),
      person: z.string(),
      course: z.string(),
      day: z.string().nullable(),
      score: z.number().nullable(),
      creditMinutes: z.int().nullable(),
      note: z
        .object({ column: z.string(), code: z.string(), params: messageParams, reason: z.string() })
        .nullable(),
    }),
  ),
});

export const downloadHistoryTotals = endpoint({
  ...shared,
  name: 'downloadHistoryTotals',
  summary: 'The totals as CSV, in all, by year and by course, for reconciling with the old system',
  method: 'GET',
  path: '/api/v1/history-imports/{id}/totals.csv',
  input: oneImport,
  output: csvDownload,
});

export const downloadRejectedHistory = endpoint({
  ...shared,
  name: 'downloadRejectedHistory',
  summary: 'The rejected rows of a history file as CSV, to correct and import again',
  method: 'GET',
  path: '/api/v1/history-imports/{id}/rejected.csv',
  input: oneImport,
  output: csvDownload,
});

export const applyHistoryImport = endpoint({
  ...shared,
  name: 'applyHistoryImport',
  summary: 'Record the previewed completions in the background, and tell nobody',
  method: 'POST',
  path: '/api/v1/history-imports/{id}/apply',
  status: 202,
  input: oneImport,
  output: historyImport,
});
