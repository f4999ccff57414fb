import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/skill-assessments.ts';
import { notify } from '#modules/notifications/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { paths } from '#rules/paths.ts';
import { addRatings } from './add-ratings.ts';
import { closeInvitation, lockInvitation } from './invitations.ts';
import { ratingAnswered } from './notices.ts';

export function ratePeer(
  outer: UserContext,
  { id, ratings }: CheckedInput<typeof contract.ratePeer>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const invitation = await lockInvitation(ctx, id, 'raterId');
    const { role, personId, personName, requestId } = invitation;
    // What was meant to be anonymous must never go out under a manager's name.
    if (role === 'manager') throw new Problem('ratesAsManager', { name: personName });
    const asked = await ctx.db
      .selectFrom('ratingRequestSkills')
      .select('skillId')
      .where('requestId', '=', requestId)
      .execute();
    if (!ratings.every((rating) => asked.some(({ skillId }) => skillId === rating.skillId)))
      throw new Problem('skillNotRequested');

    await addRatings(ctx, personId, 'peer', ratings);
    await closeInvitation(ctx, invitation, 'completed');
  });
}

export function declineRating(
  outer: UserContext,
  { id, reason }: CheckedInput<typeof contract.declineRating>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const invitation = await lockInvitation(ctx, id, 'raterId');
    await closeInvitation(ctx, invitation, 'rejected', reason);
    await notify(ctx, ratingAnswered, {
      key: `declined ${id}`,
      to: [invitation.personId],
      params: { variant: 'declined', name: invitation.raterName, quote: reason },
      path: paths.sentRequests,
    });
  });
}
