import { z } from 'zod';
import { limits } from '#rules/limits.ts';
import {
  daySpans,
  fieldMeasures,
  itemFields,
  reportDatasets,
  reportFieldTypes,
  reportLimits,
} from '#rules/reports.ts';
import {
  colleague,
  id,
  idParam,
  instant,
  named,
  nothing,
  pageOf,
  searching,
  text,
  title,
} from './common.ts';
import { csvDownload, endpoint, xlsxDownload } from './endpoint.ts';
import { reportDefinition, reportSchedule } from './reports-definition.ts';

/** Leading a group or owning an opportunity is no permission, so each handler asks what the caller may report on. */
const reporters = { access: 'signed-in', feature: 'reports' } as const;

const field = z.object({
  key: z.string(),
  type: z.enum(reportFieldTypes),
  /** Only a custom field has one. */
  name: z.string().nullable(),
  /** Of a choice or a flag. A `name` is the organisation's own word. */
  options: z.array(z.object({ value: z.string(), name: z.string().nullable() })),
});
export type ReportField = z.output<typeof field>;

export const getReportCatalogue = endpoint({
  ...reporters,
  name: 'getReportCatalogue',
  summary: 'What one may report on, with its fields',
  method: 'GET',
  path: '/api/v1/reports/catalogue',
  input: nothing,
  output: z.object({
    datasets: z.array(z.object({ key: z.enum(reportDatasets), fields: z.array(field) })),
    /** Days and periods are those of this zone. */
    timeZone: z.string(),
  }),
});

const choice = named.extend({ detail: z.string().nullable() });

export const listReportChoices = endpoint({
  ...reporters,
  name: 'listReportChoices',
  summary: 'The items that a filter can name: those that match `q`, or those in `ids`',
  method: 'GET',
  path: '/api/v1/reports/choices/{field}',
  input: z.object({
    field: z.enum(itemFields),
    q: searching.q,
    /** With commas between them. */
    ids: z
      .string()
      .regex(/^\d{1,15}(,\d{1,15}){0,99}$/)
      .optional(),
  }),
  output: z.object({ items: z.array(choice) }),
});

const column = z.object({
  key: z.string(),
  /** Null for a count. */
  field: z.string().nullable(),
  span: z.enum(daySpans).nullable(),
  measure: z.enum(['count', 'people', ...fieldMeasures]).nullable(),
  /** A `month` is `2026-03`, and a `share` runs from 0 to 1. */
  type: z.enum([...reportFieldTypes, 'month', 'share']),
});
export type ReportColumn = z.output<typeof column>;

const cell = z.union([z.string(), z.number(), z.null()]);
export type ReportCell = z.output<typeof cell>;

export const runReport = endpoint({
  ...reporters,
  name: 'runReport',
  summary: 'One page of a report, saved or not, with the caller’s own rights. It changes nothing',
  method: 'POST',
  path: '/api/v1/reports/rows',
  input: z.object({
    definition: reportDefinition,
    page: z.int().min(1).max(reportLimits.pages).default(1),
    pageSize: z.int().min(1).max(limits.pageSize).default(50),
  }),
  output: z.object({
    /** Without any that the caller may not see. */
    columns: z.array(column),
    rows: z.array(z.array(cell)),
    /** Null where counting would hold up the page. `countReport` then gives it. */
    total: z.int().nullable(),
  }),
});

export const countReport = endpoint({
  ...reporters,
  name: 'countReport',
  summary: 'How many rows pass a report’s filters, before any grouping. It changes nothing',
  method: 'POST',
  path: '/api/v1/reports/count',
  input: z.object({ definition: reportDefinition }),
  output: z.object({ total: z.int() }),
});

const brief = named.extend({
  description: z.string(),
  owner: named,
  isOwn: z.boolean(),
  isShared: z.boolean(),
  dataset: z.enum(reportDatasets),
  /** Null if it has no schedule, or one that leaves the caller out. */
  nextRunAt: instant.nullable(),
  updatedAt: instant,
});

export const listReports = endpoint({
  ...reporters,
  name: 'listReports',
  summary: 'One’s own reports, and those that are shared with one',
  method: 'GET',
  path: '/api/v1/reports',
  input: z.object({ ...searching, whose: z.enum(['own', 'shared']).optional() }),
  output: pageOf(brief),
});

const report = brief.extend({
  definition: reportDefinition,
  version: z.int(),
  /** These three are for its owner. */
  schedule: reportSchedule.nullable(),
  people: z.array(named),
  groups: z.array(named),
});
export type SavedReport = z.output<typeof report>;

const one = { ...reporters, path: '/api/v1/reports/{id}' } as const;
const which = z.object({ id: idParam });

export const getReport = endpoint({
  ...one,
  name: 'getReport',
  summary: 'A saved report’s definition',
  method: 'GET',
  input: which,
  output: report,
});

const content = {
  name: title(120),
  description: text(500).default(''),
  definition: reportDefinition,
};

export const createReport = endpoint({
  ...reporters,
  name: 'createReport',
  summary: 'Save a new report',
  method: 'POST',
  path: '/api/v1/reports',
  status: 201,
  input: z.object(content),
  output: z.object({ id }),
});

export const updateReport = endpoint({
  ...one,
  name: 'updateReport',
  summary: 'Change one’s own report',
  method: 'PUT',
  input: which.extend({ ...content, version: z.int() }),
  output: z.object({ id }),
});

export const deleteReport = endpoint({
  ...one,
  name: 'deleteReport',
  summary: 'Delete one’s own report, with its shares and schedule',
  method: 'DELETE',
  input: which,
  output: nothing,
});

export const listReportReaders = endpoint({
  ...one,
  name: 'listReportReaders',
  summary: 'The people with whom one’s own report could be shared',
  method: 'GET',
  path: '/api/v1/reports/{id}/candidates',
  input: which.extend(searching),
  output: pageOf(colleague),
});

const sharedWith = z.array(id).max(reportLimits.sharedWith);

export const shareReport = endpoint({
  ...one,
  name: 'shareReport',
  summary: 'Set who else may open one’s own report. Each runs it with their own rights',
  method: 'PUT',
  path: '/api/v1/reports/{id}/readers',
  input: which.extend({ personIds: sharedWith, groupIds: sharedWith, version: z.int() }),
  output: nothing,
});

export const scheduleReport = endpoint({
  ...one,
  name: 'scheduleReport',
  summary: 'Set or stop the mailing of one’s own report',
  method: 'PUT',
  path: '/api/v1/reports/{id}/schedule',
  input: which.extend({ schedule: reportSchedule.nullable(), version: z.int() }),
  output: nothing,
});

export const downloadReportCsv = endpoint({
  ...one,
  name: 'downloadReportCsv',
  summary: 'All of a saved report as CSV, with the caller’s own rights',
  method: 'GET',
  path: '/api/v1/reports/{id}/export.csv',
  input: which,
  output: csvDownload,
});

export const downloadReportXlsx = endpoint({
  ...downloadReportCsv,
  name: 'downloadReportXlsx',
  summary: 'All of a saved report as a workbook, with the caller’s own rights',
  path: '/api/v1/reports/{id}/export.xlsx',
  output: xlsxDownload,
});
