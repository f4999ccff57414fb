import { sql } from 'kysely';
import type { ReportFilter } from '#contract/reports-definition.ts';
import { endOfDay, momentIn } from '#platform/clock.ts';
import type { FieldSql, Sql } from './datasets/field.ts';
import { daysOf, type Calendar } from './periods.ts';

export const allOf = (conditions: (Sql | false)[]) =>
  sql.join([sql`true`, ...conditions.filter((one) => one !== false)], sql` and `);

const folded = (text: Sql | string) => sql`lower(${text}::text collate "und-x-icu")`;

/** A moment is compared with the ends of the days, which an index can answer. */
function isWithin(
  { value, isMoment }: FieldSql,
  { from, to }: { from: string | null; to: string | null },
  { timeZone }: Calendar,
) {
  const first = from && (isMoment ? momentIn(timeZone, `${from}T00:00`) : from);
  const isByLast = (day: string) =>
    isMoment
      ? sql`${value} < ${new Date(endOfDay(day, timeZone).getTime() + 1000)}`
      : sql`${value} <= ${day}`;
  return allOf([first !== null && sql`${value} >= ${first}`, to !== null && isByLast(to)]);
}

/** A filter that says "not" keeps the rows that have no value. */
export function conditionOf(filter: ReportFilter, field: FieldSql, calendar: Calendar): Sql {
  const { value, id = value } = field;
  const unless = (isNegated: boolean, condition: Sql) =>
    isNegated ? sql`(${condition}) is not true` : condition;

  if ('text' in filter) {
    const [whole, part] = [folded(sql`(${value})`), folded(filter.text)];
    if (filter.op === 'equals') return sql`${whole} = ${part}`;
    return unless(filter.op === 'lacks', sql`strpos(${whole}, ${part}) > 0`);
  }
  // Most choices are worked out, and the planner would guess that one row in 200 passes. Of this form it guesses half.
  if ('values' in filter)
    return unless(
      filter.op === 'isNot',
      sql`coalesce(${value} = any(${filter.values}::text[]), false)`,
    );
  if ('ids' in filter)
    return unless(
      filter.op === 'isNotAmong',
      field.isAmong?.(filter.ids) ?? sql`${id} = any(${filter.ids}::bigint[])`,
    );
  if (filter.op === 'between')
    return allOf([
      filter.min !== null && sql`${value} >= ${filter.min}::numeric`,
      filter.max !== null && sql`${value} <= ${filter.max}::numeric`,
    ]);
  if (filter.op === 'betweenDays') return isWithin(field, filter, calendar);
  if (filter.op === 'inPeriod') return isWithin(field, daysOf(filter.period, calendar), calendar);
  return unless(filter.op === 'isSet', sql`${id} is null`);
}
