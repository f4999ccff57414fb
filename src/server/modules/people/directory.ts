import { sql } from 'kysely';
import type { Context } from '#platform/context.ts';
import { isAnyOf, lock } from '#platform/db/sql.ts';
import { searchVector } from '#platform/text-search.ts';

/** Taken by whatever changes people, their reporting lines or their roles. */
export const lockDirectory = (ctx: Context) => lock(ctx.db, 'people');

/** Changes whenever a person is added or edited. */
export async function directoryStamp(ctx: Context): Promise<string> {
  const { stamp } = await ctx.db
    .selectFrom('people')
    .select(sql<string>`count(*) || ' ' || coalesce(sum(version), 0)`.as('stamp'))
    .executeTakeFirstOrThrow();
  return stamp;
}

interface Searchable {
  firstName: string;
  lastName: string;
  email: string | null;
  employeeId: string | null;
  jobTitle: string | null;
}

export const personSearchVector = (person: Searchable) =>
  searchVector(
    `${person.firstName} ${person.lastName}`,
    person.email,
    person.employeeId,
    person.jobTitle,
  );

export async function findNames(ctx: Context, ids: number[]): Promise<Map<number, string>> {
  const people = await ctx.db
    .selectFrom('people')
    .select(['id', 'name'])
    .where(isAnyOf('id', ids))
    .execute();
  return new Map(people.map(({ id, name }) => [id, name]));
}

/** A subquery for the ids of a manager's reports. It passes through managers who have left. */
export function reportsOf(managerId: number, depth: 'direct' | 'all') {
  if (depth === 'direct')
    return sql<number>`(select id from people where manager_id = ${managerId})`;
  return sql<number>`(
    with recursive below (id) as (
      select id from people where manager_id = ${managerId}
      union
      select report.id from people report join below on report.manager_id = below.id
    )
    select id from below
  )`;
}
