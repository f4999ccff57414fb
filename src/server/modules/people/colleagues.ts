import { sql, type RawBuilder } from 'kysely';
import type { Context } from '#platform/context.ts';
import {
  byName,
  idsFrom,
  isAnyOf,
  pageFrom,
  pageWithCount,
  type Paging,
} from '#platform/db/sql.ts';
import { invalidField } from '#platform/problem.ts';
import { matchesSearch, matchesTitle } from '#platform/text-search.ts';

/** What any colleague may see of `people as person`, for selecting. */
export const colleague = sql<{
  id: number;
  name: string;
  jobTitle: string | null;
}>`json_build_object('id', person.id, 'name', person.name, 'job_title', person.job_title)`;

/** `condition` is on `people as person`. One that `isCostly` is worked out once, for both the page and the count. */
export function searchColleagues(
  { db }: Context,
  condition: RawBuilder<boolean>,
  { q, ...paging }: Paging & { q: string },
  { isCostly = false } = {},
) {
  let query = db
    .selectFrom('people as person')
    .select(['id', 'name', 'jobTitle'])
    .where(matchesSearch('search', q))
    .where(condition);
  if (q) query = query.orderBy(matchesTitle('search', q), 'desc');
  return (isCostly ? pageWithCount : pageFrom)(query.orderBy(byName('name')).orderBy('id'), paging);
}

/** Refuses a list of people if any of them is unknown, or has left. */
export async function checkColleagues({ db }: Context, field: string, ids: readonly number[]) {
  const known = await idsFrom(
    db,
    sql`select id from people where ${isAnyOf('id', ids)} and status <> 'left'`,
  );
  if (known.length < new Set(ids).size) throw invalidField(field, 'unknownItem');
}
