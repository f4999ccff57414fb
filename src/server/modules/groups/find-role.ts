import { sql } from 'kysely';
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

/** A subquery for the ids of a person's own groups. */
export const groupsOwnedBy = (personId: number) =>
  sql<number>`(select group_id from group_memberships where person_id = ${personId} and role = 'owner' and ended_at is null)`;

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
