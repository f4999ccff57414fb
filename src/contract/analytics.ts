import { z } from 'zod';
import {
  dashboardNames,
  dimensions,
  groupDashboardNames,
  groupFigures,
  panelNames,
} from '#rules/analytics-dashboards.ts';
import { figureNames } from '#rules/analytics-figures.ts';
import { comparisons } from '#rules/analytics-periods.ts';
import { limits } from '#rules/limits.ts';
import { day, id, idParam, instant, named, nothing, paging, text } from './common.ts';
import { csvDownload, endpoint, xlsxDownload } from './endpoint.ts';

const analysts = {
  access: ['MANAGE_ANALYTICS', 'MANAGE_UNIT_ANALYTICS', 'MANAGE_GROUP_ANALYTICS'],
  feature: 'analytics',
} as const;
const groupLeaders = { access: 'signed-in', feature: 'groupAnalytics' } as const;

const knownDay = day.refine((value) => value >= '1970' && value < '3000', 'date');
const days = z.object({ from: day, to: day });

const filters = z.object({
  /** Without them, this month and the eleven before it. Both are days in the organisation's zone. */
  from: knownDay.optional(),
  to: knownDay.optional(),
  /** Each includes those under it, and goes by where people are today. */
  unitId: idParam.optional(),
  locationId: idParam.optional(),
  groupId: idParam.optional(),
});
export type AnalyticsFilters = z.output<typeof filters>;

const dashboardInput = filters.extend({
  compare: z.enum(comparisons).default('previous'),
  /** Asks for a page of one panel, and nothing else. */
  panel: z.enum(panelNames).optional(),
  page: paging.page,
});

const key = z.coerce.number<number>().int().min(0);
const figureInput = filters.extend({
  /** One line of a panel, by its `key`. */
  by: z.enum(dimensions).optional(),
  key: key.optional(),
  /** One column of a grid. */
  unitKey: key.optional(),
});
export type FigureInput = z.output<typeof figureInput> & { figure: (typeof figureNames)[number] };

const reading = z.object({
  /** Null where it is hidden, or would be a share of nothing. */
  value: z.number().nullable(),
  /** It is about something private, and too few people. */
  isHidden: z.boolean(),
  /** How many rows are behind it. Null where they are private. */
  rows: z.int().nullable(),
});
export type Reading = z.output<typeof reading>;

const panel = z.object({
  name: z.enum(panelNames),
  /** Those whose feature is off are left out. */
  figures: z.array(z.enum(figureNames)),
  /** The columns of a grid. */
  units: z.array(z.object({ key: z.int(), label: z.string().nullable() })),
  lines: z.array(
    z.object({
      /** The id of a unit, location or item, with 0 for none; or the place of a kind or a step in time. */
      key: z.int(),
      /** A name, or a kind. Null for none, and for what the reader may not know of. */
      label: z.string().nullable(),
      /** One for each figure, or in a grid for each unit. */
      readings: z.array(reading),
      period: days.optional(),
      compared: reading.extend({ period: days }).optional(),
    }),
  ),
  total: z.int(),
});
export type PanelData = z.output<typeof panel>;

const dashboard = z.object({
  /** The figures are as things stood then. Null until they have first been worked out. */
  refreshedAt: instant.nullable(),
  isRefreshing: z.boolean(),
  today: day,
  /** 1 for January. */
  financialYearStart: z.int(),
  period: days,
  comparedPeriod: days.nullable(),
  /** The reader sees only some of the organisation's people. */
  isLimited: z.boolean(),
  chosen: z.object({ unit: named.nullable(), location: named.nullable(), group: named.nullable() }),
  headlines: z.array(reading.extend({ figure: z.enum(figureNames), compared: reading.nullable() })),
  panels: z.array(panel),
});
export type DashboardData = z.output<typeof dashboard>;

const row = z.object({
  /** Its place in the list. */
  id,
  person: named
    .extend({ employeeId: z.string().nullable(), unit: z.string().nullable() })
    .nullable(),
  item: z.string().nullable(),
  /** For a row that stands for a person or an item, their latest. */
  day: day.nullable(),
  kind: z.string().nullable(),
  value: z.number().nullable(),
  /** How many facts it stands for. */
  count: z.int(),
});
export type FigureRow = z.output<typeof row>;

const rows = z.object({
  reading,
  /** What the rows are divided by, for a figure that is per person. */
  headcount: z.int().nullable(),
  /** For a share: how many of the rows are its upper part. */
  hits: z.int().nullable(),
  items: z.array(row),
  total: z.int(),
});
export type FigureRows = z.output<typeof rows>;

export const getAnalytics = endpoint({
  ...analysts,
  name: 'getAnalytics',
  summary: 'One dashboard: its headline figures and its panels',
  method: 'GET',
  path: '/api/v1/analytics/dashboards/{dashboard}',
  input: dashboardInput.extend({ dashboard: z.enum(dashboardNames) }),
  output: dashboard,
});

const ofFigure = figureInput.extend({ figure: z.enum(figureNames) });

export const listFigureRows = endpoint({
  ...analysts,
  name: 'listFigureRows',
  summary: 'The rows behind a figure, newest first',
  method: 'GET',
  path: '/api/v1/analytics/figures/{figure}/rows',
  input: ofFigure.extend(paging),
  output: rows,
});

export const downloadFigureCsv = endpoint({
  ...analysts,
  name: 'downloadFigureCsv',
  summary: 'All the rows behind a figure, as CSV',
  method: 'GET',
  path: '/api/v1/analytics/figures/{figure}/rows.csv',
  input: ofFigure,
  output: csvDownload,
});

export const downloadFigureXlsx = endpoint({
  ...analysts,
  name: 'downloadFigureXlsx',
  summary: 'All the rows behind a figure, as a workbook',
  method: 'GET',
  path: '/api/v1/analytics/figures/{figure}/rows.xlsx',
  input: ofFigure,
  output: xlsxDownload,
});

export const listAnalyticsChoices = endpoint({
  ...analysts,
  name: 'listAnalyticsChoices',
  summary:
    'The first units, locations or groups with a text in their name that a dashboard can be narrowed to',
  method: 'GET',
  path: '/api/v1/analytics/choices',
  input: z.object({
    of: z.enum(['unit', 'location', 'group']),
    q: text(limits.searchText).default(''),
  }),
  output: z.object({ items: z.array(named.extend({ parent: z.string().nullable() })) }),
});

export const refreshAnalytics = endpoint({
  ...analysts,
  name: 'refreshAnalytics',
  summary: 'Have the figures worked out again now, and not at the next hour',
  method: 'POST',
  path: '/api/v1/analytics/refresh',
  status: 202,
  input: nothing,
  output: nothing,
});

export const getGroupAnalytics = endpoint({
  ...groupLeaders,
  name: 'getGroupAnalytics',
  summary:
    'For a group’s leaders: how its members get on with what was assigned to it, or shared with it',
  method: 'GET',
  path: '/api/v1/groups/{groupId}/analytics/{dashboard}',
  input: dashboardInput
    .omit({ unitId: true, locationId: true })
    .extend({ groupId: idParam, dashboard: z.enum(groupDashboardNames) }),
  output: dashboard,
});

const ofGroupFigure = figureInput.omit({ unitId: true, locationId: true, unitKey: true }).extend({
  groupId: idParam,
  figure: z.enum(groupFigures),
  by: z.enum(['item', 'kind']).optional(),
});

export const listGroupFigureRows = endpoint({
  ...groupLeaders,
  name: 'listGroupFigureRows',
  summary: 'The rows behind a figure of a group, newest first',
  method: 'GET',
  path: '/api/v1/groups/{groupId}/figures/{figure}/rows',
  input: ofGroupFigure.extend(paging),
  output: rows,
});

export const downloadGroupFigureCsv = endpoint({
  ...groupLeaders,
  name: 'downloadGroupFigureCsv',
  summary: 'All the rows behind a figure of a group, as CSV',
  method: 'GET',
  path: '/api/v1/groups/{groupId}/figures/{figure}/rows.csv',
  input: ofGroupFigure,
  output: csvDownload,
});

export const downloadGroupFigureXlsx = endpoint({
  ...groupLeaders,
  name: 'downloadGroupFigureXlsx',
  summary: 'All the rows behind a figure of a group, as a workbook',
  method: 'GET',
  path: '/api/v1/groups/{groupId}/figures/{figure}/rows.xlsx',
  input: ofGroupFigure,
  output: xlsxDownload,
});
