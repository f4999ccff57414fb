import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/mentorships.ts';
import type { UserContext } from '#platform/context.ts';
import { found, invalidField } from '#platform/problem.ts';
import { close } from './close.ts';
import { otherSide, tell } from './notices.ts';
import { act, type OwnMentorship } from './policy.ts';

async function storeFeedback(
  ctx: UserContext,
  { id: mentorshipId, side }: OwnMentorship,
  feedback: { rating: number; comment: string },
) {
  const stored = await ctx.db
    .insertInto('mentorshipFeedback')
    .values({ ...feedback, mentorshipId, side, givenAt: ctx.clock.now() })
    .onConflict((conflict) => conflict.doNothing())
    .returning('side')
    .executeTakeFirst();
  found(stored, 'mentorshipFeedbackGiven');
}

export const endMentorship = (
  outer: UserContext,
  { id, rating, comment }: CheckedInput<typeof contract.endMentorship>,
) =>
  act(outer, id, 'end', async (ctx, mentorship) => {
    if (rating) await storeFeedback(ctx, mentorship, { rating, comment });
    else if (comment) throw invalidField('rating', 'required');
    await close(ctx, mentorship, 'ended', { by: mentorship.side });
  });

export const giveFeedback = (
  outer: UserContext,
  { id, ...feedback }: CheckedInput<typeof contract.giveMentorshipFeedback>,
) =>
  act(outer, id, 'giveFeedback', async (ctx, mentorship) => {
    await storeFeedback(ctx, mentorship, feedback);
    await tell(ctx, mentorship, otherSide(mentorship.side), 'feedback');
  });
