import type * as contract from '#contract/assignments.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { lockLearningIn } from '#modules/learning/api.ts';
import { today } from '#platform/clock.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import { findOwnAssignment, getAssignment } from './read-assignments.ts';

/** The end is never in the past, so no cycle that has opened is touched, and no duty changes. */
export async function endRecurrence(
  outer: UserContext,
  { id, endDate }: CheckedInput<typeof contract.endRecurrence>,
) {
  await transaction(outer, async (ctx) => {
    await lockLearningIn(ctx, (await findOwnAssignment(ctx, id)).cardId);
    const { schedule, withdrawnAt, timeZone, cardId } = await findOwnAssignment(ctx, id);
    if (!schedule || withdrawnAt) throw new Problem('notRecurring');
    if (endDate < today(ctx.clock, timeZone)) throw invalidField('endDate', 'dateInPast');
    if (endDate < schedule.startDate) throw invalidField('endDate', 'endNotAfterStart');
    if (endDate === schedule.endDate) return;
    if (endDate > (schedule.endDate ?? endDate)) throw invalidField('endDate', 'endOnlyEarlier');

    await ctx.db
      .updateTable('assignments')
      .set({ schedule: jsonb({ ...schedule, endDate }) })
      .where('id', '=', id)
      .execute();
    await recordAudit(ctx, 'assignment.ended', {
      details: { assignmentId: id, cardId, before: schedule.endDate, after: endDate },
    });
  });
  return getAssignment(outer, { id });
}
