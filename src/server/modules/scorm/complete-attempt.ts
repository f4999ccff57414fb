import { cardChanged, findCard } from '#modules/content/api.ts';
import { findEnrolment, lockLearningOf, recordCompletion } from '#modules/learning/api.ts';
import { fromNow } from '#platform/clock.ts';
import { transaction, type Context } from '#platform/context.ts';
import type { Job } from '#platform/module.ts';
import { meetsRule } from '#rules/scorm/results.ts';
import { findAttempt } from './attempts.ts';
import { scormIn } from './kind.ts';
import { findPackage } from './packages.ts';

/** Completes the card, or leaves that to its gates, if the attempt has just come to meet the card's rule. Returns whether it had. */
export function completeIfEarned(
  outer: Context,
  attemptId: number,
  earnedAt?: Date,
): Promise<boolean> {
  return transaction(outer, async (ctx) => {
    const { personId, cardId } = await ctx.db
      .selectFrom('scormAttempts as attempt')
      .innerJoin('enrolments', 'enrolments.id', 'enrolmentId')
      .select(['personId', 'cardId'])
      .where('attempt.id', '=', attemptId)
      .executeTakeFirstOrThrow();
    await lockLearningOf(ctx, personId, cardId);
    const enrolment = await findEnrolment(ctx, personId, cardId);
    const attempt = enrolment && (await findAttempt(ctx, enrolment.id));
    if (attempt?.id !== attemptId || attempt.earnedAt) return false;
    const card = await findCard(ctx, cardId);
    if (!card.isLive || !meetsRule(scormIn(card.parts).rule, attempt)) return false;

    await ctx.db
      .updateTable('scormAttempts')
      .set({ earnedAt: ctx.clock.now() })
      .where('id', '=', attemptId)
      .execute();
    const { course } = await findPackage(ctx, 'id', attempt.packageId);
    const reported = attempt.success === 'passed' ? 'passed' : 'played';
    await recordCompletion(ctx, {
      personId,
      cardId,
      source: course.items.some(({ isSco }) => isSco) ? reported : 'self',
      score: attempt.score,
      version: attempt.cardVersion,
      earnedAt,
    });
    return true;
  });
}

/** An author who corrects the rule completes the card for everyone who had already met the new one. */
export const followRule = cardChanged.subscribe({
  name: 'scorm.follow-rule',
  inTransaction: false,
  async run(ctx, { cardId }) {
    const card = await findCard(ctx, cardId);
    if (card.cardType !== 'scorm' || !card.isLive) return;
    const attempts = await ctx.db
      .selectFrom('scormAttempts as attempt')
      .innerJoin('enrolments', 'enrolments.id', 'enrolmentId')
      .select(['attempt.id', 'completion', 'success'])
      .where('cardId', '=', cardId)
      .where('isCurrent', '=', true)
      .where('earnedAt', 'is', null)
      .where('endedAt', 'is', null)
      .execute();
    const { rule } = scormIn(card.parts);
    for (const { id } of attempts.filter((attempt) => meetsRule(rule, attempt)))
      await completeIfEarned(ctx, id);
  },
});

/** A browser that crashes never says that its session has ended. */
export const completeAbandoned: Job = {
  name: 'scorm.complete-abandoned',
  schedule: '11,41 * * * *',
  async run(ctx) {
    // The first three conditions are those of the index `scorm_attempts_undecided`.
    const attempts = await ctx.db
      .selectFrom('scormAttempts')
      .select(['id', 'savedAt'])
      .where('completion', '=', 'completed')
      .where('success', '=', 'unknown')
      .where('earnedAt', 'is', null)
      .where('savedAt', '<', fromNow(ctx.clock, -1, 'hours'))
      .where('savedAt', '>', fromNow(ctx.clock, -2, 'days'))
      .execute();
    for (const { id, savedAt } of attempts) await completeIfEarned(ctx, id, savedAt);
  },
};
