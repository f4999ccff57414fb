import { sql } from 'kysely';
import { findGroup } from '#modules/groups/api.ts';
import { isInReach } from '#modules/people/api.ts';
import { can, type UserContext } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';

/** The dashboards take one of the endpoint's permissions, and also an administrator. */
export function checkAnalyst(ctx: UserContext): void {
  if (!can(ctx, 'ADMIN_ONLY')) throw new Problem('forbidden');
}

export const seesEveryone = (ctx: UserContext) =>
  can(ctx, 'MANAGE_ANALYTICS') && can(ctx, 'ADMIN_ONLY');

/** Which rows of `people as person` the actor's dashboards count. */
export function isReadable(ctx: UserContext) {
  const inReach = isInReach(ctx, 'MANAGE_ANALYTICS');
  if (seesEveryone(ctx) || !can(ctx, 'MANAGE_GROUP_ANALYTICS')) return inReach;
  return sql<boolean>`(${inReach} or person.id in (
    select member.person_id from group_memberships member join group_memberships own using (group_id)
    where own.person_id = ${ctx.actor.id} and own.role <> 'member' and own.ended_at is null and member.ended_at is null
  ))`;
}

/** Whether the actor may know who is in the row of `groups`. */
export const isKnownGroup = (ctx: UserContext) => sql<boolean>`(groups.deleted_at is null and (
  ${can(ctx, 'MANAGE_GROUPS')} or groups.access = 'open'
  or groups.id in (select group_id from group_memberships where person_id = ${ctx.actor.id} and ended_at is null)
))`;

export async function findLedGroup(ctx: UserContext, id: number) {
  const group = await findGroup(ctx, id);
  const isLeader = group.role !== null && group.role !== 'member';
  const seesAllGroups =
    seesEveryone(ctx) || (can(ctx, 'MANAGE_GROUP_ANALYTICS') && can(ctx, 'ADMIN_ONLY'));
  if (!isLeader && !seesAllGroups) throw new Problem('forbidden');
  return group;
}
