import { sql } from 'kysely';
import { reportsOf } from '#modules/people/api.ts';
import { can, type UserContext } from '#platform/context.ts';

/** The rows of `people as person` to whom the actor may assign learning, and whose assignments they may see. */
export function isInCharge(ctx: UserContext) {
  const isReport = can(ctx, 'MANAGE_ASSIGNMENTS')
    ? sql`true`
    : sql`person.id in ${reportsOf(ctx.actor.id, 'all')}`;
  return sql<boolean>`(person.status <> 'left' and ${isReport})`;
}

/** A subquery for the ids of the assignments that the actor may take back. */
export function withdrawableAssignments(ctx: UserContext) {
  const all = ctx.db.selectFrom('assignments').select('id');
  return can(ctx, 'MANAGE_ASSIGNMENTS') ? all : all.where('assignedBy', '=', ctx.actor.id);
}
