import { sql } from 'kysely';
import { assigners } from '#contract/assignments.ts';
import { isAllowed } from '#contract/endpoint.ts';
import { groupsOwnedBy, isGroupLeader } from '#modules/groups/api.ts';
import { isInReach, leads, teamOf } from '#modules/people/api.ts';
import { can, type UserContext } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';

/** Whether the actor may assign to any people by name. */
export const leadsPeople = (ctx: UserContext) => isAllowed(assigners.access, ctx.actor.permissions);

export async function refuseNonAssigner(ctx: UserContext): Promise<void> {
  if (!leadsPeople(ctx) && !(await isGroupLeader(ctx, ctx.actor.id)))
    throw new Problem('forbidden');
}

/** The rows of `people as person` to whom the actor may assign learning, and whose assignments they may see. */
export function isInCharge(ctx: UserContext) {
  const isTheirs = can(ctx, 'MANAGE_ASSIGNMENTS')
    ? sql`true`
    : sql`person.id in (
        ${teamOf(ctx.actor.id, 'all')}
        union select id from people member where ${isInReach(ctx, 'MANAGE_ASSIGNMENTS', 'member.unitId')}
      )`;
  return sql<boolean>`(person.status <> 'left' and ${isTheirs})`;
}

/** As `isInCharge`, for a query about this one person. */
export const isInChargeOf = (ctx: UserContext, personId: number) =>
  sql<boolean>`(person.status <> 'left' and (${isInReach(ctx, 'MANAGE_ASSIGNMENTS')} or ${leads(ctx.actor.id, personId)}))`;

/** As `isInCharge`, and also the members of the actor's groups. Use it only for duties under the actor's own assignments. */
export const isFollowed = (ctx: UserContext) => sql<boolean>`(${isInCharge(ctx)} or person.id in (
  select person_id from group_memberships where ended_at is null and group_id in ${groupsOwnedBy(ctx.actor.id)}
))`;

/** Which rows of `assignments as assignment` the actor may read as a whole, and take back. */
export const isOwnAssignment = (ctx: UserContext) =>
  sql<boolean>`(${can(ctx, 'MANAGE_ASSIGNMENTS')} or assignment.assigned_by = ${ctx.actor.id})`;
