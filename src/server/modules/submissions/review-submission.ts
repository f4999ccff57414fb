import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/submissions.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { lockLearningOf, recordCompletion, setPercent } from '#modules/learning/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { actorName } from '#modules/people/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import { shorten } from '#platform/rich-text.ts';
import { paths } from '#rules/paths.ts';
import { findSubmission } from './history.ts';
import { stopAsking, submissionReviewed } from './notices.ts';
import { findReviewedCard } from './policy.ts';

const quoteLength = 300;

/** Work that was handed in before its card was archived can still be decided. */
export function reviewSubmission(
  outer: UserContext,
  input: CheckedInput<typeof contract.reviewSubmission>,
): Promise<void> {
  const { id: cardId, submissionId, decision, feedback } = input;
  const score = decision === 'approved' ? input.score : null;
  return transaction(outer, async (ctx) => {
    const card = await findReviewedCard(ctx, cardId);
    if (card.isDeleted) throw new Problem('cardIsDeleted');
    const { personId, enrolmentId, cardVersion } = await findSubmission(ctx, cardId, submissionId);
    if (personId === ctx.actor.id) throw new Problem('ownSubmission');
    if (decision === 'returned' && feedback === '')
      throw invalidField('feedback', 'feedbackNeeded');

    await lockLearningOf(ctx, personId, cardId);
    // Read again, now that no other reviewer, and nothing that the learner does, can change it.
    const { state } = await findSubmission(ctx, cardId, submissionId);
    if (state !== 'pending') throw new Problem('submissionNotWaiting');
    await ctx.db
      .updateTable('submissions')
      .set({
        state: decision,
        feedback,
        score,
        reviewerId: ctx.actor.id,
        reviewedAt: ctx.clock.now(),
      })
      .where('id', '=', submissionId)
      .execute();

    if (decision === 'returned') await setPercent(ctx, enrolmentId, 0);
    else
      await recordCompletion(ctx, {
        personId,
        cardId,
        source: 'reviewed',
        score,
        version: cardVersion,
      });

    await recordAudit(ctx, `submission.${decision}`, {
      personId,
      details: { cardId, submissionId },
    });
    await stopAsking(ctx, submissionId);
    await notify(ctx, submissionReviewed, {
      key: submissionId,
      to: [personId],
      params: {
        variant: decision,
        name: await actorName(ctx),
        title: card.title,
        quote: shorten(feedback, quoteLength),
      },
      path: paths.card(card),
    });
  });
}
