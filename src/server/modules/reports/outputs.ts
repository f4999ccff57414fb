import { sql } from 'kysely';
import type { ReportMeasure } from '#contract/reports-definition.ts';
import type { ReportColumn, ReportField } from '#contract/reports.ts';
import { fieldOptions, measureKey, type DaySpan } from '#rules/reports.ts';
import type { FieldSql, Sql } from './datasets/field.ts';
import type { Calendar } from './periods.ts';

export type UsableField = ReportField & FieldSql;

/** One column of a result. Rows are sorted and grouped by what is `raw`, and only those that are sent are put into their final form. */
export interface Output {
  column: ReportColumn;
  raw: Sql;
  shown: (raw: Sql) => Sql;
  rank: Sql;
  /** What else tells one group from another. */
  id?: Sql;
  isNeverEmpty?: boolean;
}

const asItIs = (raw: Sql) => raw;
const rounded = (raw: Sql) => sql`round(${raw}::numeric, 2)::float8`;

// The zone is a literal, since two parameters with one value would be different expressions to `group by`.
const localDay = (moment: Sql, { timeZone }: Calendar) =>
  sql`(${moment} at time zone ${sql.lit(timeZone)})::date`;

function shownAs({ type, isMoment }: UsableField, calendar: Calendar) {
  if (isMoment) return (raw: Sql) => localDay(raw, calendar);
  return type === 'number' ? rounded : asItIs;
}

function rankOf({ key, type, value, rank }: UsableField): Sql {
  const options = fieldOptions[key];
  if (options) return sql`array_position(${[...options]}::text[], ${value})`;
  return (
    rank ?? (type === 'number' || type === 'day' ? value : sql`(${value}) collate "und-x-icu"`)
  );
}

export const plainOutput = (field: UsableField, calendar: Calendar): Output => ({
  column: { key: field.key, field: field.key, span: null, measure: null, type: field.type },
  raw: field.value,
  shown: shownAs(field, calendar),
  rank: rankOf(field),
  id: field.id,
  isNeverEmpty: field.isNeverEmpty,
});

/** A financial year that does not start in January is written with both of its years, as `2026/27`. */
export function spanOutput(field: UsableField, span: DaySpan, calendar: Calendar): Output {
  const day = field.isMoment ? localDay(field.value, calendar) : field.value;
  const shift = span === 'month' ? 0 : calendar.yearStart - 1;
  const moved = sql`(${day})::timestamp - make_interval(months => ${sql.lit(shift)})`;
  const raw = span === 'day' ? day : sql`date_trunc(${sql.lit(span)}, ${moved})`;
  const year = (start: Sql) =>
    shift === 0
      ? sql`to_char(${start}, 'YYYY')`
      : sql`to_char(${start}, 'YYYY/') || to_char(${start} + interval '1 year', 'YY')`;
  const { type, shown } = (
    {
      day: { type: 'day', shown: asItIs },
      month: { type: 'month', shown: (start: Sql) => sql`to_char(${start}, 'YYYY-MM')` },
      quarter: {
        type: 'text',
        shown: (start: Sql) => sql`${year(start)} || to_char(${start}, ' "Q"Q')`,
      },
      year: { type: 'text', shown: year },
    } as const
  )[span];
  return {
    column: { key: field.key, field: field.key, span, measure: null, type },
    raw,
    shown,
    rank: raw,
  };
}

export function measureOutput(
  measure: ReportMeasure,
  fieldOf: (key: string) => UsableField,
  personId: Sql,
  calendar: Calendar,
): Output {
  const column = { key: measureKey(measure), span: null, measure: measure.of };
  if (!('field' in measure)) {
    const raw = measure.of === 'count' ? sql`count(*)` : sql`count(distinct ${personId})`;
    return { column: { ...column, field: null, type: 'number' }, raw, rank: raw, shown: asItIs };
  }
  const field = fieldOf(measure.field);
  const raw = {
    sum: sql`sum(${field.value})`,
    average: sql`avg(${field.value})`,
    lowest: sql`min(${field.value})`,
    highest: sql`max(${field.value})`,
    share: sql`avg((${field.value} = 'yes')::int)`,
  }[measure.of];
  const isShare = measure.of === 'share';
  return {
    column: { ...column, field: field.key, type: isShare ? 'share' : field.type },
    raw,
    rank: raw,
    shown: isShare ? (share) => sql`round(${share}, 4)::float8` : shownAs(field, calendar),
  };
}
