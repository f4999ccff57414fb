import { sql, type RawBuilder } from 'kysely';
import { lockLearningOf } from '#modules/learning/api.ts';
import { readSetting, switchSetting } from '#modules/org/api.ts';
import { holdersOf, isInReach } from '#modules/people/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { selectOwed } from './obligations.ts';

export const allowsHiding = switchSetting(
  'allow_users_to_hide_assignments_from_manager',
  'assignments',
  false,
);

/** Whether `duty` is kept from a manager. Worked out each time, so that a mandatory assignment of the same card shows at once. */
export async function isHiddenFrom(ctx: Context, manager: RawBuilder<unknown> | number | null) {
  if (!(await readSetting(ctx, allowsHiding))) return sql<boolean>`false`;
  return sql<boolean>`(case when (duty.person_id, duty.card_id) in (select person_id, card_id from hidden_assignments) then not exists (
    select from duties other join assignments asking on asking.id = other.assignment_id
    where other.person_id = duty.person_id and other.card_id = duty.card_id
      and (other.id = duty.id or (other.status = duty.status and other.is_latest))
      and (asking.priority = 'mandatory' or asking.assigned_by = ${manager})
  ) else false end)`;
}

/** Which rows of `duties as duty` the actor sees of someone else. Whoever administers that person's assignments sees all. */
export async function isShownToActor(ctx: UserContext) {
  const administers = sql`exists (
    select from people holder where holder.id = duty.person_id and ${isInReach(ctx, 'MANAGE_ASSIGNMENTS', 'holder.unitId')}
  )`;
  return sql<boolean>`(not ${await isHiddenFrom(ctx, ctx.actor.id)} or ${administers})`;
}

/** The same for a list of the actor's own duties, which a manager may be reading as their proxy. */
export async function isShownToProxy(ctx: UserContext) {
  const { standing, impersonatorId: viewerId } = ctx.actor;
  if (standing !== 'user_dashboard' || !viewerId) return sql<boolean>`true`;
  return sql<boolean>`(not ${await isHiddenFrom(ctx, viewerId)} or ${viewerId} in ${holdersOf('MANAGE_ASSIGNMENTS')})`;
}

const findOwed = (ctx: UserContext, cardId: number) =>
  selectOwed(ctx)
    .innerJoin('assignments as assignment', 'assignment.id', 'duty.assignmentId')
    .select('assignment.priority')
    .where('duty.personId', '=', ctx.actor.id)
    .where('duty.cardId', '=', cardId)
    .execute();

/** Null where the actor cannot hide this card's assignment. */
export async function findHiding(ctx: UserContext, cardId: number): Promise<boolean | null> {
  if (!(await readSetting(ctx, allowsHiding))) return null;
  const owed = await findOwed(ctx, cardId);
  if (owed.length === 0 || owed.some(({ priority }) => priority === 'mandatory')) return null;
  const hidden = await ctx.db
    .selectFrom('hiddenAssignments')
    .select('cardId')
    .where((eb) => eb.and({ personId: ctx.actor.id, cardId }))
    .executeTakeFirst();
  return hidden !== undefined;
}

export function hideAssignment(
  outer: UserContext,
  { cardId, isHidden }: { cardId: number; isHidden: boolean },
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const own = { personId: ctx.actor.id, cardId };
    await lockLearningOf(ctx, own.personId, cardId);
    await ctx.db
      .deleteFrom('hiddenAssignments')
      .where((eb) => eb.and(own))
      .execute();
    if (!isHidden) return;

    if (!(await readSetting(ctx, allowsHiding))) throw new Problem('hidingNotAllowed');
    const owed = await findOwed(ctx, cardId);
    if (owed.length === 0) throw new Problem('nothingOwed');
    if (owed.some(({ priority }) => priority === 'mandatory'))
      throw new Problem('mandatoryStaysVisible');
    await ctx.db.insertInto('hiddenAssignments').values(own).execute();
  });
}
