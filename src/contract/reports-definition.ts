import { z } from 'zod';
import {
  daySpans,
  fieldMeasures,
  reportDatasets,
  reportFormats,
  reportFrequencies,
  reportLimits,
  reportPeriods,
} from '#rules/reports.ts';
import { clockTime, day, id, requiredText, timeZone } from './common.ts';

/** A `key` from the catalogue. */
const field = requiredText(40);
const some = <Item extends z.ZodType>(item: Item) => z.array(item).min(1).max(reportLimits.values);

const filter = z.discriminatedUnion('op', [
  z.object({ field, op: z.enum(['contains', 'lacks', 'equals']), text: requiredText(200) }),
  z.object({ field, op: z.enum(['is', 'isNot']), values: some(requiredText(200)) }),
  z.object({ field, op: z.enum(['isAmong', 'isNotAmong']), ids: some(id) }),
  z.object({
    field,
    op: z.literal('between'),
    min: z.number().nullable(),
    max: z.number().nullable(),
  }),
  z.object({ field, op: z.literal('betweenDays'), from: day.nullable(), to: day.nullable() }),
  z.object({ field, op: z.literal('inPeriod'), period: z.enum(reportPeriods) }),
  z.object({ field, op: z.enum(['isEmpty', 'isSet']) }),
]);
export type ReportFilter = z.output<typeof filter>;

const measure = z.discriminatedUnion('of', [
  z.object({ of: z.enum(['count', 'people']) }),
  z.object({ of: z.enum(fieldMeasures), field }),
]);
export type ReportMeasure = z.output<typeof measure>;

/** With `measures` it is a summary, with a row for each combination of `groupBy`. Otherwise it lists `columns`. */
export const reportDefinition = z.object({
  dataset: z.enum(reportDatasets),
  columns: z.array(field).max(reportLimits.columns).default([]),
  /** A row must pass all of them. */
  filters: z.array(filter).max(reportLimits.filters).default([]),
  groupBy: z
    .array(z.object({ field, span: z.enum(daySpans).optional() }))
    .max(reportLimits.groupings)
    .default([]),
  measures: z.array(measure).max(reportLimits.measures).default([]),
  /** `column` is the `key` of one of the result's columns. */
  sort: z
    .object({ column: requiredText(60), isDescending: z.boolean() })
    .nullable()
    .default(null),
});
export type ReportDefinition = z.output<typeof reportDefinition>;

export const reportSchedule = z.object({
  frequency: z.enum(reportFrequencies),
  /** Monday is 1. */
  weekday: z.int().min(1).max(7).default(1),
  /** Of each month, or of each quarter's first. A shorter month uses its last day. */
  dayOfMonth: z.int().min(1).max(31).default(1),
  time: clockTime,
  timeZone,
  format: z.enum(reportFormats),
  /** It goes to those with whom it is shared, as well as to its owner. */
  isForReaders: z.boolean(),
});
export type ReportSchedule = z.output<typeof reportSchedule>;
