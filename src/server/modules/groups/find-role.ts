import type { GroupRole } from '#contract/groups.ts';
import type { Context } from '#platform/context.ts';

export async function findRole(
  { db }: Context,
  groupId: number,
  personId: number,
): Promise<GroupRole | undefined> {
  const membership = await db
    .selectFrom('groupMemberships')
    .select('role')
    .where('groupId', '=', groupId)
    .where('personId', '=', personId)
    .where('endedAt', 'is', null)
    .executeTakeFirst();
  return membership?.role;
}

/** Whether the person owns any group. */
export async function isGroupLeader({ db }: Context, personId: number): Promise<boolean> {
  const owned = await db
    .selectFrom('groupMemberships')
    .select('id')
    .where('personId', '=', personId)
    .where('role', '=', 'owner')
    .where('endedAt', 'is', null)
    .limit(1)
    .executeTakeFirst();
  return owned !== undefined;
}
