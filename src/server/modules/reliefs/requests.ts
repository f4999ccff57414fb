import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/reliefs.ts';
import { addRequest, isMoot, withdrawRequests, type ApprovalKind } from '#modules/approvals/api.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { lockLearningOf } from '#modules/learning/api.ts';
import { findNames } from '#modules/people/api.ts';
import { can, transaction, type UserContext } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { reliefKinds } from '#rules/approvals.ts';
import { grant } from './grant-relief.ts';
import { faultIn, findOwed } from './owed.ts';
import { needsAdministrator } from './policy.ts';

export const reliefRequests = reliefKinds.map((kind): ApprovalKind => ({
  key: kind,
  overseer: 'MANAGE_ASSIGNMENTS',
  announcesApproval: true,
  isReserved:
    kind === 'exemption'
      ? needsAdministrator(sql`request.person_id`, sql`request.card_id`)
      : undefined,
  // A request is about what was owed when it was made, and not about a later cycle.
  isMoot: sql`not exists (
      select from duties owed
      where owed.person_id = request.person_id and owed.card_id = request.card_id and owed.status = 'open'
        and owed.created_at <= request.requested_at and ${kind === 'exemption' || sql`owed.due_date < request.until_day`}
    )`,
  async decided(ctx, { id, state, personId, cardId, untilDay, message, comment }) {
    if (state !== 'approved') return;
    const owed = await findOwed(ctx, personId, cardId);
    const fault = faultIn(owed, kind, untilDay);
    if (fault?.code === 'invalidInput') {
      const name = (await findNames(ctx, [personId])).get(personId) ?? '';
      throw new Problem('askedDayUnusable', { name });
    }
    if (fault) throw fault;
    await grant(ctx, owed, {
      kind,
      personId,
      cardId,
      untilDay,
      reason: message,
      requestId: id,
      words: comment,
      byAdministrator: can(ctx, 'MANAGE_ASSIGNMENTS'),
    });
  },
}));

export function askRelief(
  outer: UserContext,
  { cardId, kind, untilDay, reason }: CheckedInput<typeof contract.askRelief>,
) {
  return transaction(outer, async (ctx) => {
    const personId = ctx.actor.id;
    await lockLearningOf(ctx, personId, cardId);
    const fault = faultIn(await findOwed(ctx, personId, cardId), kind, untilDay);
    if (fault) throw fault;

    await withdrawRequests(ctx, sql`person_id = ${personId} and ${isMoot(ctx)}`);
    const request = { gate: kind, personId, cardId };
    const waiting = await ctx.db
      .selectFrom('approvalRequests')
      .select('id')
      .where((eb) => eb.and({ ...request, state: 'pending' }))
      .executeTakeFirst();
    if (waiting) throw new Problem('alreadyAsked');
    return {
      id: await addRequest(ctx, { ...request, untilDay, message: reason, approverIds: null }),
    };
  });
}

export function withdrawReliefRequest(
  outer: UserContext,
  { cardId, kind }: CheckedInput<typeof contract.withdrawReliefRequest>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const [requestId] = await withdrawRequests(
      ctx,
      sql`card_id = ${cardId} and person_id = ${ctx.actor.id} and gate = ${kind}`,
    );
    if (!requestId) throw new Problem('requestNotWaiting');
    await recordAudit(ctx, 'approval.withdrawn', { details: { cardId, requestId } });
  });
}
