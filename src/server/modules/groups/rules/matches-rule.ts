import { sql, type RawBuilder } from 'kysely';
import type { Condition, GroupRule } from '#contract/group-rules.ts';
import { orgToday } from '#modules/org/api.ts';
import { reportsOf, unitsWithin } from '#modules/people/api.ts';
import type { Context } from '#platform/context.ts';
import { idsFrom, isAnyOf } from '#platform/db/sql.ts';

/** Both sides are folded by the database, and by ICU, so that the server's locale does not matter. */
const isAnyText = (column: string, values: string[]) =>
  sql`lower(${sql.ref(column)} collate "und-x-icu") in (select lower(value collate "und-x-icu") from unnest(${values}::text[]) as value)`;

/**
 * A tree is walked first and passed as a list. Left as a subquery under `or` or `not`, it is scanned again
 * for every person once the planner guesses that it is large.
 */
async function testFor(ctx: Context, condition: Condition, today: string) {
  switch (condition.field) {
    case 'unit':
      return isAnyOf('person.unitId', await idsFrom(ctx.db, unitsWithin(condition.ids)));
    case 'location':
      return isAnyOf('person.locationId', condition.ids);
    case 'jobRole':
      return isAnyOf('person.jobRoleId', condition.ids);
    case 'manager':
      return isAnyOf('person.managerId', condition.ids);
    case 'above': {
      const managers = sql`(select distinct manager_id as id from people where id in ${reportsOf(condition.ids, 'all')})`;
      return isAnyOf('person.managerId', await idsFrom(ctx.db, managers));
    }
    case 'jobTitle':
      return isAnyText('person.jobTitle', condition.values);
    case 'custom':
      return sql`exists (
        select from custom_field_values where person_id = person.id and field_id = ${condition.customFieldId} and ${isAnyText('customFieldValues.value', condition.values)}
      )`;
    case 'hireDate':
      return sql`person.hire_date between ${condition.from ?? '-infinity'}::date and ${condition.to ?? 'infinity'}::date`;
    case 'recentHire':
      return sql`person.hire_date between ${today}::date - ${condition.days - 1}::int and ${today}::date`;
  }
}

/** A rule as a condition on `people as person`. Someone with no value for a field fails its test, and so passes the negation. */
export async function matchesRule(
  ctx: Context,
  { match, conditions }: GroupRule,
): Promise<RawBuilder<boolean>> {
  const today = await orgToday(ctx);
  const tests = [];
  for (const condition of conditions)
    tests.push(
      sql`(${await testFor(ctx, condition, today)}) ${condition.isNegated ? sql`is not true` : sql`is true`}`,
    );
  const combined =
    tests.length > 0 ? sql.join(tests, match === 'all' ? sql` and ` : sql` or `) : sql`true`;
  return sql<boolean>`(person.status <> 'left' and (${combined}))`;
}
