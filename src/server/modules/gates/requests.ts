import { sql } from 'kysely';
import type { Approvers } from '#contract/card-terms.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/gates.ts';
import { addRequest, withdrawRequests, type ApprovalKind } from '#modules/approvals/api.ts';
import { recordAudit } from '#modules/audit/api.ts';
import type { FoundCard } from '#modules/content/api.ts';
import { releaseCompletion } from '#modules/learning/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { found, Problem } from '#platform/problem.ts';
import { approvalGates, type ApprovalGate } from '#rules/gates.ts';
import { reachGate } from './reach-gate.ts';

export const gateRequests = approvalGates.map((key): ApprovalKind => ({
  key,
  overseer: 'MANAGE_RECORDS',
  decided: (ctx, { personId, cardId }) => releaseCompletion(ctx, personId, cardId),
}));

/** As `approval_requests.approver_ids` has it. */
export const namedIn = ({ by, personIds }: Approvers) => (by === 'people' ? personIds : null);

/** The caller holds the person's learning lock. */
export async function openRequest(
  ctx: Context,
  personId: number,
  card: FoundCard,
  gate: ApprovalGate,
  { enrolmentId, message = '' }: { enrolmentId?: number; message?: string },
): Promise<void> {
  const approverIds = namedIn(found(card.terms.gates[gate] ?? undefined));
  await addRequest(ctx, { gate, personId, enrolmentId, message, approverIds, cardId: card.id });
}

export function askApproval(
  outer: UserContext,
  { id, gate, message }: CheckedInput<typeof contract.askApproval>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const { card, standing } = await reachGate(ctx, id, gate);
    if (standing.requestOf(gate)?.state === 'pending') throw new Problem('alreadyAsked');
    const enrolmentId = gate === 'completionApproval' ? standing.enrolment?.id : undefined;
    await openRequest(ctx, ctx.actor.id, card, gate, { enrolmentId, message });
  });
}

export function withdrawRequest(outer: UserContext, { id }: { id: number }): Promise<void> {
  return transaction(outer, async (ctx) => {
    const [requestId] = await withdrawRequests(
      ctx,
      sql`card_id = ${id} and person_id = ${ctx.actor.id} and gate = 'enrolmentApproval'`,
    );
    if (!requestId) throw new Problem('requestNotWaiting');
    await recordAudit(ctx, 'approval.withdrawn', { details: { cardId: id, requestId } });
  });
}
