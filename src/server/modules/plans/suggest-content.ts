import { assignCard as assigning } from '#contract/assignments.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/plans.ts';
import { isFeatureOpen } from '#modules/appearance/api.ts';
import { assignCard, isInCharge } from '#modules/assignments/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { checkContent, commit, standingOf } from './change-plan.ts';
import { tellOfRecommendation } from './notices.ts';
import { openPlan, refuseIfClosed } from './open-plan.ts';
import { findPlan, lockPlan } from './policy.ts';

/** Sharing a plan gives nobody the right to assign. A manager has it anyway, and most mentors do not. */
export async function mayAssignTo(ctx: UserContext, { personId }: { personId: number }) {
  const person = ctx.db.selectFrom('people as person').select('id').where('id', '=', personId);
  return (
    (await isFeatureOpen(ctx, assigning.feature)) &&
    (await person.where(isInCharge(ctx)).executeTakeFirst()) !== undefined
  );
}

export function suggestContent(
  outer: UserContext,
  { id, assignment, ...content }: CheckedInput<typeof contract.suggestPlanContent>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    await lockPlan(ctx, id);
    const row = await findPlan(ctx, id);
    if (row.personId === ctx.actor.id || (assignment && !(await mayAssignTo(ctx, row))))
      throw new Problem('forbidden');
    const opened = await openPlan(ctx, row);
    refuseIfClosed(opened);
    await checkContent(ctx, opened, content.cardId);
    const standing = await standingOf(ctx, opened, content);
    const isSettled = standing === 'ASSIGNED' || standing === 'COMPLETED';
    if (isSettled || (standing === 'ADDED' && !assignment)) throw new Problem('planHasContent');

    const status = assignment ? 'ASSIGNED' : 'RECOMMENDED';
    await commit(ctx, opened, { type: 'setContent', ...content, status, byId: ctx.actor.id });
    const { cardId } = content;
    // The assignment says nothing of the plan, since others in charge of the person can see it.
    if (assignment)
      await assignCard(
        ctx,
        assigning.input.parse({ ...assignment, cardId, personIds: [row.personId] }),
      );
    else await tellOfRecommendation(ctx, row, cardId);
  });
}
