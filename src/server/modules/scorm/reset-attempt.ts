import { recordAudit } from '#modules/audit/api.ts';
import { lockLearningOf, setPercent } from '#modules/learning/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { endAttempt } from './attempts.ts';
import { findReportedAttempt } from './reports/attempts.ts';

export function resetScormAttempt(outer: Context, input: { id: number; attemptId: number }) {
  return transaction(outer, async (ctx) => {
    const { personId } = (await findReportedAttempt(ctx, input)).attempt;
    await lockLearningOf(ctx, personId, input.id);
    const { attempt } = await findReportedAttempt(ctx, input);
    if (!attempt.isCurrent || attempt.isFinished) throw new Problem('scormNothingToReset');

    await endAttempt(ctx, attempt.id);
    await setPercent(ctx, attempt.enrolmentId, 0);
    await recordAudit(ctx, 'scorm.attemptReset', {
      personId,
      details: { cardId: input.id, attemptId: attempt.id },
    });
  });
}
