import type * as contract from '#contract/assignments.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { findCard } from '#modules/content/api.ts';
import { lockLearningIn } from '#modules/learning/api.ts';
import { retract } from '#modules/notifications/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { found, Problem } from '#platform/problem.ts';
import { assignmentReceived, tellWithdrawn } from './notices.ts';
import { isFollowed, isOwnAssignment, refuseNonAssigner } from './policy.ts';
import { findOwnAssignment, getAssignment } from './read-assignments.ts';
import { findConcerned, mostAtOnce, reconcile, reconcileLater } from './reconcile.ts';

/** Takes back the duties behind an open obligation that the actor may. It stays open while any other is left. */
export function withdrawAssignment(
  outer: UserContext,
  { id, assignmentId }: CheckedInput<typeof contract.withdrawAssignment>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    await refuseNonAssigner(ctx);
    const { personId, cardId } = found(
      await ctx.db
        .selectFrom('duties as duty')
        .innerJoin('people as person', 'person.id', 'personId')
        .select(['personId', 'cardId'])
        .where('duty.id', '=', id)
        .where(isFollowed(ctx))
        .executeTakeFirst(),
    );
    await lockLearningIn(ctx, cardId);
    const open = await ctx.db
      .selectFrom('duties as duty')
      .innerJoin('assignments as assignment', 'assignment.id', 'assignmentId')
      .select(['duty.id', 'assignmentId', 'duty.dueDate', isOwnAssignment(ctx).as('isOwn')])
      .where('duty.personId', '=', personId)
      .where('duty.cardId', '=', cardId)
      .where('status', '=', 'open')
      .orderBy('dueAt')
      .execute();
    const { dueDate } = found(open[0]);
    const taken = open.filter(
      (duty) => duty.isOwn && duty.assignmentId === (assignmentId ?? duty.assignmentId),
    );
    if (taken.length === 0) throw new Problem('forbidden');

    await ctx.db
      .updateTable('duties')
      .set({ status: 'withdrawn', changedAt: ctx.clock.now() })
      .where(
        isAnyOf(
          'id',
          taken.map((duty) => duty.id),
        ),
      )
      .execute();
    await recordAudit(ctx, 'assignment.withdrawn', { personId, details: { cardId } });
    for (const duty of taken)
      await retract(ctx, assignmentReceived, {
        about: { assignmentId: duty.assignmentId },
        from: [personId],
      });
    if (taken.length < open.length) return;
    const told = { key: `duty ${taken[0]?.id}`, by: ctx.actor.id, to: [personId], dueDate };
    await tellWithdrawn(ctx, await findCard(ctx, cardId), told);
  });
}

/** It can be done while the assignment is still being sent, and again with no harm. */
export async function withdrawWholeAssignment(outer: UserContext, { id }: { id: number }) {
  await transaction(outer, async (ctx) => {
    const { cardId } = await findOwnAssignment(ctx, id);
    await lockLearningIn(ctx, cardId);
    const changed = await ctx.db
      .updateTable('assignments')
      .set({ withdrawnAt: ctx.clock.now(), withdrawnBy: ctx.actor.id })
      .where('id', '=', id)
      .where('withdrawnAt', 'is', null)
      .returning('id')
      .executeTakeFirst();
    if (!changed) return;

    await recordAudit(ctx, 'assignment.withdrawn', { details: { assignmentId: id, cardId } });
    const personIds = await findConcerned(ctx, id);
    await (personIds.length <= mostAtOnce ? reconcile : reconcileLater)(ctx, id, personIds);
  });
  return getAssignment(outer, { id });
}
