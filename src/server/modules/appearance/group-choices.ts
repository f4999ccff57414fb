import type { Context } from '#platform/context.ts';
import { byName, isAnyOf, pageFrom, type Paging } from '#platform/db/sql.ts';
import { invalidField } from '#platform/problem.ts';
import { matchesSearch } from '#platform/text-search.ts';

export function listGroupChoices({ db }: Context, { q, ...paging }: Paging & { q: string }) {
  const query = db
    .selectFrom('groups')
    .select(['id', 'name', 'membersCount'])
    .where('deletedAt', 'is', null)
    .where(matchesSearch('search', q));
  return pageFrom(query.orderBy(byName('name')).orderBy('id'), paging);
}

/** Deleted groups too, which a menu entry may still name. */
export const findGroupNames = ({ db }: Context, ids: number[]) =>
  db
    .selectFrom('groups')
    .select(['id', 'name'])
    .where(isAnyOf('id', ids))
    .orderBy(byName('name'))
    .execute();

export async function checkGroupsExist(ctx: Context, field: string, ids: number[]): Promise<void> {
  if ((await findGroupNames(ctx, ids)).length < new Set(ids).size)
    throw invalidField(field, 'unknownItem');
}

/** Those of these groups that the actor is in. */
export async function ownGroupsAmong({ db, actor }: Context, ids: number[]): Promise<number[]> {
  if (ids.length === 0) return [];
  const own = await db
    .selectFrom('groupMemberships')
    .select('groupId')
    .where('personId', '=', actor.id ?? 0)
    .where('endedAt', 'is', null)
    .where(isAnyOf('groupId', ids))
    .execute();
  return own.map(({ groupId }) => groupId);
}
