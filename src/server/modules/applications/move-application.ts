import type * as contract from '#contract/applications.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { holdOpportunity, lockOpportunity } from '#modules/opportunities/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { makeMove, type Move } from './make-move.ts';
import { partyTo } from './policy.ts';
import { findApplication } from './read-applications.ts';

export function applyToOpportunity(
  outer: UserContext,
  { opportunityId, message, isShared }: CheckedInput<typeof contract.applyToOpportunity>,
) {
  if (isShared && outer.actor.impersonatorId) throw new Problem('notWhileActing');
  return transaction(outer, async (ctx) => {
    const opportunity = await lockOpportunity(ctx, opportunityId, 'view');
    const id = await makeMove(ctx, opportunity, ctx.actor.id, {
      to: opportunity.isApplicationRequired ? 'applied' : 'confirmed',
      party: 'applicant',
      comment: message,
    });
    await shareApplication(ctx, { id, isShared });
    return findApplication(ctx, id);
  });
}

/** Makes a move as the applicant or as an owner, whichever the actor is. */
export function moveApplication(
  outer: UserContext,
  { id, ...move }: Omit<Move, 'party'> & { id: number },
) {
  return transaction(outer, async (ctx) => {
    const { opportunity, person } = await findApplication(ctx, id);
    const party = partyTo(ctx, person.id);
    const held =
      party === 'owner'
        ? await lockOpportunity(ctx, opportunity.id, 'manage')
        : await holdOpportunity(ctx, opportunity.id);
    await makeMove(ctx, held, person.id, { ...move, party });
    return findApplication(ctx, id);
  });
}

export async function shareApplication(
  ctx: UserContext,
  { id, isShared }: CheckedInput<typeof contract.shareApplication>,
): Promise<void> {
  const changed = await ctx.db
    .updateTable('applications')
    .set({ isShared })
    .where('id', '=', id)
    .where('personId', '=', ctx.actor.id)
    .returning('id')
    .executeTakeFirst();
  if (!changed) throw new Problem('notFound');
}
