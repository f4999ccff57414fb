import type * as contract from '#contract/approvals.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { findCard } from '#modules/content/api.ts';
import { lockLearningOf } from '#modules/learning/api.ts';
import { notify, retract } from '#modules/notifications/api.ts';
import { actorName } from '#modules/people/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';
import { shorten } from '#platform/rich-text.ts';
import { paths } from '#rules/paths.ts';
import { isAskedOf, isOverseen } from './approvers.ts';
import { findKind, isWaiting } from './kinds.ts';
import { approvalAsked, approvalDecided, quoteLength } from './notices.ts';

type Decision = CheckedInput<typeof contract.decideApprovals>;

/** Each in a transaction of its own, since holding many people's locks at once invites a deadlock. */
export async function decideApprovals(outer: UserContext, { ids, ...decision }: Decision) {
  const requests = await outer.db
    .selectFrom('approvalRequests as request')
    .select(['id', 'personId', 'cardId', isAskedOf(outer).as('isAsked')])
    .select(isOverseen(outer).as('isOverseen'))
    .where(isAnyOf('id', ids))
    .orderBy('id')
    .execute();
  if (requests.some(({ personId }) => personId === outer.actor.id)) throw new Problem('ownRequest');
  const own = requests.filter((request) => request.isAsked || request.isOverseen);
  if (own.length < new Set(ids).size) throw new Problem('forbidden');

  let decided = 0;
  for (const request of own)
    if (await transaction(outer, (ctx) => decide(ctx, request, decision))) decided += 1;
  if (decided === 0) throw new Problem('requestNotWaiting');
  return { decided };
}

async function decide(
  ctx: UserContext,
  { id, personId, cardId }: { id: number; personId: number; cardId: number },
  { decision, comment }: Omit<Decision, 'ids'>,
): Promise<boolean> {
  await lockLearningOf(ctx, personId, cardId);
  const request = await ctx.db
    .updateTable('approvalRequests as request')
    .set({ state: decision, comment, decidedBy: ctx.actor.id, decidedAt: ctx.clock.now() })
    .where('id', '=', id)
    .where(isWaiting(ctx))
    .returningAll()
    .executeTakeFirst();
  if (!request) return false;

  const { gate } = request;
  const card = await findCard(ctx, cardId);
  await recordAudit(ctx, `approval.${decision}`, {
    personId,
    details: { cardId, gate, requestId: id },
  });
  await retract(ctx, approvalAsked, { keys: [id] });
  const kind = findKind(ctx, gate);
  if (decision === 'declined' || !kind.announcesApproval) {
    await notify(ctx, approvalDecided, {
      key: id,
      to: [personId],
      params: {
        variant: `${gate}_${decision}`,
        name: await actorName(ctx),
        title: card.title,
        quote: shorten(comment, quoteLength),
      },
      path: paths.card(card),
    });
  }
  await kind.decided(ctx, request);
  return true;
}
