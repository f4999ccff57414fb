import { recordAudit } from '#modules/audit/api.ts';
import { findEnrolment, lockLearningOf } from '#modules/learning/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { actorName } from '#modules/people/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import type { NotificationKind } from '#platform/module.ts';
import { found, Problem } from '#platform/problem.ts';
import { paths } from '#rules/paths.ts';
import { findAttempts } from './attempts.ts';
import { quizIn } from './kind.ts';
import { findEditableQuiz } from './results.ts';

export const quizAttemptGranted: NotificationKind<{ name: string; title: string }> = {
  key: 'quizAttemptGranted',
  mail: 'immediate',
};

/** Only for someone who has none left, so two editors who both grant one give one. */
export function grantQuizAttempt(
  outer: UserContext,
  { id, personId }: { id: number; personId: number },
): Promise<void> {
  return transaction(outer, async (ctx) => {
    await lockLearningOf(ctx, personId, id);
    const card = await findEditableQuiz(ctx, id);
    if (!card.isLive) throw new Problem('cardNotPublished');
    const enrolment = found(await findEnrolment(ctx, personId, id));
    const { all, isOver } = await findAttempts(ctx, quizIn(card.parts), enrolment);
    if (enrolment.isFinished || !isOver) throw new Problem('attemptNotNeeded');

    const number = all.length + 1;
    await ctx.db.insertInto('quizGrants').values({ enrolmentId: enrolment.id, number }).execute();
    await recordAudit(ctx, 'quiz.attemptGranted', { personId, details: { cardId: id, number } });
    await notify(ctx, quizAttemptGranted, {
      key: `${enrolment.id} ${number}`,
      to: [personId],
      params: { name: await actorName(ctx), title: card.title },
      path: paths.card(card),
    });
  });
}
