import { sql } from 'kysely';
import { isInCharge, isInChargeOf, isShownToActor } from '#modules/assignments/api.ts';
import { isInReach } from '#modules/people/api.ts';
import { can, type UserContext } from '#platform/context.ts';
import { isProxy } from '#rules/standing.ts';

export const seesEveryone = (ctx: UserContext) =>
  (can(ctx, 'MANAGE_ASSIGNMENTS') || can(ctx, 'MANAGE_RECORDS')) && !isProxy(ctx.actor.standing);

/** A delegate runs a manager's dashboard, and gets none of their other powers. */
const withOwnPowers = (ctx: UserContext): UserContext =>
  isProxy(ctx.actor.standing) ? { ...ctx, actor: { ...ctx.actor, permissions: [] } } : ctx;

/** Whether the actor may read about the person whose id is in a column. It goes by today's places, and an administrator keeps their units' leavers. */
export function isReadable(ctx: UserContext, column: string, onlyId?: number) {
  if (seesEveryone(ctx)) return sql<boolean>`true`;
  const own = withOwnPowers(ctx);
  const isTheirs = onlyId ? isInChargeOf(own, onlyId) : isInCharge(own);
  const isAdministered = isInReach(own, 'MANAGE_ASSIGNMENTS');
  return sql<boolean>`${sql.ref(column)} in (
    select id from people person where (${isTheirs} or ${isAdministered}) and ${onlyId ? sql`id = ${onlyId}` : sql`true`}
  )`;
}

/** Whether the actor may know who is in the row of `groups`: an open one, one of their own, or one that training was assigned to. */
export const isKnownGroup = (ctx: UserContext) => sql<boolean>`(
  ${seesEveryone(ctx)} or groups.access = 'open' or groups.id in (select group_id from assignment_groups)
  or groups.id in (select group_id from group_memberships own where own.person_id = ${ctx.actor.id} and own.ended_at is null)
)`;

/** Which rows of `duties as duty` have not been hidden from the actor. */
export const isUnhidden = async (ctx: UserContext) =>
  seesEveryone(ctx) ? sql<boolean>`true` : isShownToActor(withOwnPowers(ctx));
