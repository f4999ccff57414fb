import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/reliefs.ts';
import { isWaiting, namesOf, ownApprovers } from '#modules/approvals/api.ts';
import { findHiding, isShownToActor } from '#modules/assignments/api.ts';
import { isInOwnName } from '#modules/learning/api.ts';
import { orgToday } from '#modules/org/api.ts';
import type { UserContext } from '#platform/context.ts';
import { namedOrNull, pageFrom } from '#platform/db/sql.ts';
import { reliefKinds, type ReliefKind } from '#rules/approvals.ts';
import { findOwed } from './owed.ts';
import { findCharge } from './policy.ts';

const isInForceOn = (day: string) =>
  sql<boolean>`(exemption.id is not null and exemption.ended_at is null and coalesce(exemption.last_day >= ${day}, true))`;

const selectReliefs = ({ db }: UserContext, personId: number, day: string) =>
  db
    .selectFrom('reliefs as relief')
    .innerJoin('cards as card', 'card.id', 'relief.cardId')
    .innerJoin('people as approver', 'approver.id', 'relief.approvedBy')
    .leftJoin('approvalRequests as request', 'request.id', 'relief.requestId')
    .leftJoin('exemptions as exemption', 'exemption.id', 'relief.exemptionId')
    .leftJoin('people as ender', 'ender.id', 'exemption.endedBy')
    .select(['relief.id', 'kind', 'wasDue', 'relief.untilDay', 'reason', 'approvedAt'])
    .select(['request.requestedAt', 'exemption.endedAt', 'exemption.assignmentIds'])
    .select([
      sql<contract.Relief['card']>`json_build_object('id', card.id, 'title', card.title)`.as(
        'card',
      ),
      sql<string>`coalesce(request.comment, '')`.as('comment'),
      namedOrNull('approver').$notNull().as('approvedBy'),
      namedOrNull('ender').as('endedBy'),
      isInForceOn(day).as('isInForce'),
    ])
    .where('relief.personId', '=', personId)
    .orderBy('relief.id', 'desc');

export async function listReliefs(
  ctx: UserContext,
  { personId, ...paging }: CheckedInput<typeof contract.listReliefs>,
) {
  const { isAdministered } = await findCharge(ctx, personId);
  const day = await orgToday(ctx);
  const shown = selectReliefs(ctx, personId, day).where(
    sql<boolean>`exists (select from duties duty where duty.id = any(relief.duty_ids) and ${await isShownToActor(ctx)})`,
  );
  const { items, total } = await pageFrom(shown, paging);
  return {
    total,
    items: items.map((item) => {
      const mayEnd = item.isInForce && isInOwnName(ctx) && (isAdministered || item.assignmentIds);
      return { ...item, actions: mayEnd ? ['end' as const] : [] };
    }),
  };
}

/** The latest of each kind since a moment, unless it was granted or taken back. */
async function findRequests(ctx: UserContext, cardId: number, since: Date) {
  const latest = await ctx.db
    .selectFrom('approvalRequests as request')
    .leftJoin('people as decider', 'decider.id', 'decidedBy')
    .distinctOn('gate')
    .select(['request.id', 'state', 'untilDay', 'comment'])
    .select([
      sql<ReliefKind>`gate`.as('kind'),
      isWaiting(ctx).as('isWaiting'),
      namesOf(ownApprovers(ctx)).as('approvers'),
      namedOrNull('decider').as('decidedBy'),
    ])
    .where((eb) => eb.and({ personId: ctx.actor.id, cardId }))
    .where('gate', 'in', reliefKinds)
    .where('requestedAt', '>=', since)
    .orderBy('gate')
    .orderBy('request.id', 'desc')
    .execute();
  return latest
    .filter((request) => request.isWaiting || request.state === 'declined')
    .map((request) => ({
      ...request,
      state: request.isWaiting ? ('pending' as const) : ('declined' as const),
    }));
}

export async function getOwnReliefs(ctx: UserContext, { cardId }: { cardId: number }) {
  const { duties, dueDate, latestDueDate } = await findOwed(ctx, ctx.actor.id, cardId);
  const day = await orgToday(ctx);
  const dutyIds = duties.map(({ id }) => id);
  const granted = await selectReliefs(ctx, ctx.actor.id, day)
    .where('relief.cardId', '=', cardId)
    .where(sql<boolean>`(${isInForceOn(day)} or relief.duty_ids && ${dutyIds}::bigint[])`)
    .execute();
  const isOwed = duties.length > 0;
  const since = new Date(Math.min(...duties.map(({ createdAt }) => createdAt.getTime())));
  const requests = isOwed ? await findRequests(ctx, cardId, since) : [];

  const isPossible = {
    extension: dueDate !== null && dueDate !== latestDueDate,
    exemption: isOwed,
  };
  const isAsked = (kind: ReliefKind) =>
    requests.some((request) => request.kind === kind && request.isWaiting);
  return {
    requests,
    dueDate,
    latestDueDate,
    granted: granted.map((relief) => ({ ...relief, actions: [] })),
    mayAsk: reliefKinds.filter((kind) => isInOwnName(ctx) && isPossible[kind] && !isAsked(kind)),
    isHidden: await findHiding(ctx, cardId),
  };
}
