import { sql, type Insertable } from 'kysely';
import { findCard } from '#modules/content/api.ts';
import { cardCompleted } from '#modules/learning/api.ts';
import { peopleKnownAt } from '#modules/people/api.ts';
import type { Context } from '#platform/context.ts';
import type { Tables } from '#platform/db/kysely.ts';
import { found } from '#platform/problem.ts';
import { approvalGates, cardGates, gateNames, hasGates } from '#rules/gates.ts';
import { findStanding } from './standing.ts';

/** Until now these gates were worked out afresh each time. From here on, the record must not change with the card. */
export const keepEvidence = cardCompleted.subscribe({
  name: 'gates.keep-evidence',
  inTransaction: true,
  async run(ctx, { personId, cardId }) {
    const card = await findCard(ctx, cardId);
    if (!hasGates(card.terms.gates)) return;
    const { enrolment, cardsOf, requestOf } = await findStanding(ctx, personId, card);
    const { id: enrolmentId, finishCount } = found(enrolment);
    const own = {
      enrolmentId,
      finishCount,
      cardVersion: found(card.publishedVersion ?? undefined),
    };

    const passes: Insertable<Tables['gatePasses']>[] = [];
    for (const gate of cardGates)
      for (const { completion } of cardsOf(gate))
        if (completion)
          passes.push({
            ...own,
            gate,
            completionId: completion.id,
            passedAt: new Date(completion.at),
          });
    for (const gate of approvalGates) {
      const { id: requestId, state, decidedAt, decidedBy } = requestOf(gate) ?? {};
      if (state === 'approved' && decidedAt)
        passes.push({ ...own, gate, requestId, approvedBy: decidedBy?.id, passedAt: decidedAt });
    }
    if (passes.length > 0) await ctx.db.insertInto('gatePasses').values(passes).execute();

    // Taking the card again needs a new approval.
    await ctx.db
      .updateTable('approvalRequests')
      .set({ enrolmentId })
      .where('personId', '=', personId)
      .where('cardId', '=', cardId)
      .where('gate', '=', 'enrolmentApproval')
      .where('enrolmentId', 'is', null)
      .execute();
  },
});

/** How the gates of one enrolment were passed, in their order. It checks no access. Approvers are named as they were at `knownAt`. */
export function findGateEvidence(
  { db, clock }: Context,
  enrolmentId: number,
  knownAt = clock.now(),
) {
  return db
    .selectFrom('gatePasses as pass')
    .innerJoin('enrolments', (join) =>
      join
        .onRef('enrolments.id', '=', 'pass.enrolmentId')
        .onRef('enrolments.finishCount', '=', 'pass.finishCount'),
    )
    .leftJoin('signerNames as signer', 'passId', 'pass.id')
    .leftJoin(peopleKnownAt(knownAt).as('approver'), 'approver.id', 'approvedBy')
    .leftJoin('approvalRequests as request', 'request.id', 'requestId')
    .leftJoin('completions', 'completions.id', 'completionId')
    .leftJoin('cardVersions as taken', (join) =>
      join
        .onRef('taken.cardId', '=', 'completions.cardId')
        .onRef('taken.version', '=', 'completions.cardVersion'),
    )
    .select(['pass.gate', 'passedAt', 'method'])
    .select([
      sql<string | null>`taken.content ->> 'title'`.as('title'),
      sql<string | null>`coalesce(signer.name, approver.name)`.as('name'),
      sql<string>`coalesce(request.comment, pass.statement)`.as('words'),
    ])
    .where('pass.enrolmentId', '=', enrolmentId)
    .orderBy(sql`array_position(${gateNames}::text[], pass.gate)`)
    .orderBy('pass.id')
    .execute();
}
