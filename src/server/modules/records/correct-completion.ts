import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/records.ts';
import { changesBetween, recordAudit } from '#modules/audit/api.ts';
import { appendCorrection, lockLearningOf } from '#modules/learning/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { checkedMoment } from './moments.ts';
import { tellOfChange } from './notices.ts';
import { mayChangeRecordOf } from './policy.ts';
import { getCompletion } from './read-completion.ts';

type Request = CheckedInput<typeof contract.correctCompletion>;

export const correctCompletion = (ctx: UserContext, request: Request) =>
  change(ctx, 'corrected', request);

export const voidCompletion = (ctx: UserContext, request: Request) =>
  change(ctx, 'voided', request);

function change(outer: UserContext, kind: 'corrected' | 'voided', request: Request) {
  const { id, version, reason } = request;
  return transaction(outer, async (ctx) => {
    const { personId, cardId } = await getCompletion(ctx, { id });
    if (!mayChangeRecordOf(ctx, personId)) throw new Problem('ownRecord');
    await lockLearningOf(ctx, personId, cardId);
    const before = await getCompletion(ctx, { id });
    if (before.isVoid) throw new Problem('recordIsVoid');
    if (before.corrections.length !== version) throw new Problem('editConflict');

    const { completedOn = before.completedOn, creditMinutes = before.creditMinutes } = request;
    const { score: given = before.score } = request;
    const score = given && Math.round(given * 100) / 100;
    const isSameDay = completedOn === before.completedOn;
    const isSame = isSameDay && score === before.score && creditMinutes === before.creditMinutes;
    if (isSame && kind === 'corrected') throw new Problem('correctionChangesNothing');

    const correctionId = await appendCorrection(ctx, {
      completionId: id,
      isVoid: kind === 'voided',
      completedAt: isSameDay
        ? before.completedAt
        : checkedMoment(ctx.clock, completedOn, before.timeZone),
      score,
      creditMinutes,
      reason,
    });
    const after = await getCompletion(ctx, { id });
    await recordAudit(ctx, `record.${kind}`, {
      personId,
      details: { completionId: id, correctionId, cardId },
      personal: {
        title: after.title,
        reason,
        changes: changesBetween(before, after, ['completedOn', 'score', 'creditMinutes']),
      },
    });
    await tellOfChange(ctx, kind, after, reason);
    return after;
  });
}
