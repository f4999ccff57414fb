import { sql } from 'kysely';
import { certificateOf } from '#modules/certificates/api.ts';
import { isOpenTo, type FoundCard } from '#modules/content/api.ts';
import { findEnrolment, isOutdated } from '#modules/learning/api.ts';
import type { Context } from '#platform/context.ts';
import { isAnyOf, namedOrNull } from '#platform/db/sql.ts';
import {
  approvalGates,
  cardGates,
  cardLists,
  gatesSetIn,
  isCardGate,
  isDue,
  type ApprovalGate,
  type CardGate,
  type Gate,
} from '#rules/gates.ts';

/** A card that is archived or deleted can no longer be completed, so it is no longer asked for. */
async function findRequiredCards(ctx: Context, personId: number, { terms }: FoundCard) {
  const ids = cardGates.flatMap((gate) => terms.gates[cardLists[gate]]);
  if (ids.length === 0) return [];
  // Starting a card again leaves the earlier completion good, until retraining or the end of its certificate.
  const completion = sql<{ id: number; at: string } | null>`(
    select json_build_object('id', done.id, 'at', done.completed_at) from standing_completions done
    where done.person_id = ${personId} and done.card_id = card.id and not ${isOutdated('done')}
      and coalesce(${certificateOf(ctx, 'done.id')} ->> 'status', 'valid') = 'valid'
    order by done.completed_at desc, done.id desc limit 1
  )`;
  return ctx.db
    .selectFrom('cards as card')
    .select(['id', 'slug', 'cardType', 'title', 'durationMinutes'])
    .select([isOpenTo(personId).as('isOpen'), completion.as('completion')])
    .where(isAnyOf('id', ids))
    .where('status', '=', 'published')
    .execute();
}

/** For each approval, the latest request that still counts. */
function findRequests(ctx: Context, personId: number, card: FoundCard, enrolmentId: number) {
  if (approvalGates.every((gate) => !card.terms.gates[gate])) return [];
  return ctx.db
    .selectFrom('approvalRequests as request')
    .leftJoin('people as decider', 'decider.id', 'decidedBy')
    .distinctOn('gate')
    .select(['request.id', 'gate', 'state', 'requestedAt', 'decidedAt', 'comment'])
    .select(namedOrNull('decider').as('decidedBy'))
    .where('personId', '=', personId)
    .where('cardId', '=', card.id)
    .where('gate', 'in', approvalGates)
    .where((eb) => eb('enrolmentId', 'is', null).or('enrolmentId', '=', enrolmentId))
    .orderBy('gate')
    .orderBy('request.id', 'desc')
    .execute();
}

const findOwnPasses = ({ db }: Context, enrolment: { id: number; finishCount: number }) =>
  db
    .selectFrom('gatePasses')
    .select(['gate', 'passedAt'])
    .where('enrolmentId', '=', enrolment.id)
    .where('finishCount', '=', enrolment.finishCount)
    .execute();

/** Where one person stands with a card's gates, as the card now has them. Nothing is pending for someone who has completed it. */
export async function findStanding(ctx: Context, personId: number, card: FoundCard) {
  const { gates } = card.terms;
  const enrolment = await findEnrolment(ctx, personId, card.id);
  const required = await findRequiredCards(ctx, personId, card);
  const requests = await findRequests(ctx, personId, card, enrolment?.id ?? 0);
  const passes = enrolment?.heldResult ? await findOwnPasses(ctx, enrolment) : [];

  const cardsOf = (gate: CardGate) =>
    gates[cardLists[gate]].flatMap((id) => required.filter((other) => other.id === id));
  const requestOf = (gate: ApprovalGate) => requests.find((request) => request.gate === gate);
  const passOf = (gate: Gate) => passes.find((pass) => pass.gate === gate);

  function isPassed(gate: Gate): boolean {
    if (isCardGate(gate)) return cardsOf(gate).every(({ completion }) => completion);
    if (gate === 'enrolmentApproval' || gate === 'completionApproval')
      return requestOf(gate)?.state === 'approved';
    return passOf(gate) !== undefined;
  }

  const applying = gatesSetIn(gates).filter((gate) => !isCardGate(gate) || cardsOf(gate).length);
  const pending = enrolment?.completedAt ? [] : applying.filter((gate) => !isPassed(gate));
  return {
    enrolment,
    applying,
    pending,
    cardsOf,
    requestOf,
    passOf,
    isDue: (gate: Gate) =>
      pending.includes(gate) && isDue(gate, pending, enrolment?.isFinished ?? false),
  };
}

export type Standing = Awaited<ReturnType<typeof findStanding>>;
