import { sql } from 'kysely';
import { productName } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';
import { isAnyOf, lock, tryToShare } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';
import { matchesSearch, searchVector } from '#platform/text-search.ts';

/** Each waiter holds one of the process's ten connections, which every organisation needs. */
const mostWaitingForImport = 3;
let waitingForImport = 0;

/** Taken by whatever changes people, their reporting lines or their roles. Whatever needs them to hold still shares it. */
export async function lockDirectory({ db }: Context, mode?: 'shared'): Promise<void> {
  if (!(await tryToShare(db, 'people import'))) {
    if (waitingForImport >= mostWaitingForImport)
      throw new Problem('directoryBusy', { minutes: 1 });
    waitingForImport += 1;
    await lock(db, 'people import', 'shared').finally(() => (waitingForImport -= 1));
  }
  await lock(db, 'people', mode);
}

/** As `lockDirectory`, for work that can take half a minute. */
export async function lockDirectoryForImport(ctx: Context): Promise<void> {
  await lock(ctx.db, 'people import');
  await lockDirectory(ctx);
}

/** Changes whenever a person is added or edited, or a custom field is. */
export async function directoryStamp(ctx: Context): Promise<string> {
  const { stamp } = await ctx.db
    .selectFrom('people')
    .select(
      sql<string>`concat_ws(' ', count(*), sum(version), (select string_agg(id || ':' || version, ' ' order by id) from custom_fields))`.as(
        'stamp',
      ),
    )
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

/** A subquery for the ids of the people whom a search finds. */
export const peopleMatching = (text: string) =>
  sql<number>`(select id from people where ${matchesSearch('search', text)})`;

export async function actorName(ctx: Context): Promise<string> {
  const id = ctx.actor.id ?? 0;
  return (await findNames(ctx, [id])).get(id) ?? productName(ctx);
}

/** A subquery for the ids of the reports of one manager or several. It passes through managers who have left. */
export function reportsOf(managers: number | readonly number[], depth: 'direct' | 'all') {
  const isDirect = isAnyOf('managerId', [managers].flat());
  if (depth === 'direct') return sql<number>`(select id from people where ${isDirect})`;
  return sql<number>`(
    with recursive below (id) as (
      select id from people where ${isDirect}
      union
      select report.id from people report join below on report.manager_id = below.id
    )
    select id from below
  )`;
}
