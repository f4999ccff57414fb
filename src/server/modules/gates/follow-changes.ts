import { sql } from 'kysely';
import { moveNotices, withdrawRequests } from '#modules/approvals/api.ts';
import { cardChanged, findCard, retrainingPublished } from '#modules/content/api.ts';
import {
  cardCompleted,
  completionsImported,
  enrolmentsEnded,
  finishWithdrawn,
  lockAllLearning,
  releaseCompletion,
} from '#modules/learning/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { idsFrom, inputRows, isAnyOf } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import type { Job } from '#platform/module.ts';
import { approvalGates } from '#rules/gates.ts';
import { namedIn } from './requests.ts';

const requiring = (cardId: number) =>
  sql<number>`(select card_id from card_requirements where required_id = ${cardId})`;

const selectHeld = ({ db }: Context) =>
  db
    .selectFrom('enrolments')
    .select(['personId', 'cardId'])
    .where('heldResult', 'is not', null)
    .where('isCurrent', '=', true)
    .orderBy('id');

const isOrRequires = (cardId: number) =>
  sql<boolean>`card_id = any(${cardId}::bigint || array${requiring(cardId)})`;

/** A gate that the author has removed, or a required card that is gone, may have been all that was left. */
export const releaseHeld: Job<{ cardId: number }> = {
  name: 'gates.release-held',
  async run(ctx, { cardId: changedId }) {
    // Someone may have been finishing it at the moment of the change.
    await transaction(ctx, lockAllLearning);
    const held = await selectHeld(ctx).where(isOrRequires(changedId)).execute();
    for (const { personId, cardId } of held) await releaseCompletion(ctx, personId, cardId);
  },
};

async function followCard(ctx: Context, cardId: number): Promise<void> {
  const card = await findCard(ctx, cardId);
  if (card.courseId) return;
  for (const gate of approvalGates) {
    const own = sql`card_id = ${cardId} and gate = ${gate}`;
    const isWanted = gate === 'enrolmentApproval' ? card.isLive : !card.isDeleted;
    const approvers = isWanted && card.terms.gates[gate];
    if (!approvers) {
      await withdrawRequests(ctx, own);
      continue;
    }
    const named = sql`${namedIn(approvers)}::bigint[]`;
    const requestIds = await idsFrom(
      ctx.db,
      sql`update approval_requests set approver_ids = ${named}
        where state = 'pending' and ${own} and approver_ids is distinct from ${named} returning id`,
    );
    if (requestIds.length > 0) await enqueue(ctx, moveNotices, { requestIds });
  }
  const underWay = await idsFrom(
    ctx.db,
    sql`select id from enrolments where ${isOrRequires(cardId)} and is_current and completed_at is null limit 1`,
  );
  if (underWay.length > 0) await enqueue(ctx, releaseHeld, { cardId });
}

export const followChanges = [
  cardCompleted.subscribe({
    name: 'gates.release-on-completion',
    inTransaction: true,
    async run(ctx, { personId, cardId }) {
      const held = selectHeld(ctx)
        .where('personId', '=', personId)
        .where('cardId', 'in', requiring(cardId));
      for (const waiting of await held.execute())
        await releaseCompletion(ctx, personId, waiting.cardId);
    },
  }),

  completionsImported.subscribe({
    name: 'gates.release-on-import',
    inTransaction: true,
    async run(ctx, { completions }) {
      const current = inputRows(
        completions.filter(({ isCurrent }) => isCurrent),
        { personId: 'bigint', cardId: 'bigint' },
      );
      // Someone who has completed a card no longer waits to enrol in it.
      await withdrawRequests(
        ctx,
        sql`(person_id, card_id) in (select input.person_id, input.card_id from ${current})`,
      );

      const cardIds = [...new Set(completions.map(({ cardId }) => cardId))];
      const requiredIds = await idsFrom(
        ctx.db,
        sql`select distinct required_id from card_requirements where ${isAnyOf('requiredId', cardIds)}`,
      );
      for (const cardId of requiredIds) await enqueue(ctx, releaseHeld, { cardId });
    },
  }),

  cardChanged.subscribe({
    name: 'gates.follow-card',
    inTransaction: true,
    run: (ctx, { cardId }) => followCard(ctx, cardId),
  }),

  retrainingPublished.subscribe({
    name: 'gates.withdraw-on-retraining',
    inTransaction: true,
    async run(ctx, { cardId }) {
      await withdrawRequests(ctx, sql`card_id = ${cardId} and gate = 'completionApproval'`);
    },
  }),

  enrolmentsEnded.subscribe({
    name: 'gates.withdraw-on-restart',
    inTransaction: true,
    async run(ctx, { enrolmentIds }) {
      await withdrawRequests(ctx, isAnyOf('enrolmentId', enrolmentIds));
    },
  }),

  finishWithdrawn.subscribe({
    name: 'gates.withdraw-with-finish',
    inTransaction: true,
    async run(ctx, { enrolmentId }) {
      await withdrawRequests(ctx, sql`enrolment_id = ${enrolmentId}`);
    },
  }),
];
