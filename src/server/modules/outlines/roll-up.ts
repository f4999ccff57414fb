import { sql } from 'kysely';
import {
  cardCompleted,
  cardStarted,
  lockLearningOf,
  recordCompletion,
  setPercent,
} from '#modules/learning/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { idsFrom } from '#platform/db/sql.ts';
import { findTallies } from './tallies.ts';

/** The caller holds `lockLearningOf` for the outline. A completion here rolls up in its turn. */
async function settleLocked(ctx: Context, personId: number, cardId: number) {
  const [tally] = await findTallies(
    ctx,
    sql`whole.person_id = ${personId} and whole.card_id = ${cardId}`,
  );
  if (!tally) return;
  const { enrolmentId, percent, storedPercent, isEarned, averageScore } = tally;
  if (percent !== storedPercent) await setPercent(ctx, enrolmentId, percent);
  if (!isEarned) return;
  const gradedItem = await ctx.db
    .selectFrom('outlineItems as item')
    .innerJoin('enrolments as taken', 'taken.cardId', 'item.cardId')
    .select('item.cardId')
    .where((eb) => eb.and({ outlineId: cardId, isOptional: false }))
    .where((eb) => eb.and({ personId, isCurrent: true, isGraded: true }))
    .executeTakeFirst();
  await recordCompletion(ctx, {
    personId,
    cardId,
    source: 'rolled_up',
    score: averageScore,
    hasGradedPart: gradedItem !== undefined,
  });
}

export const settle = (outer: Context, personId: number, outlineId: number) =>
  transaction(outer, async (ctx) => {
    await lockLearningOf(ctx, personId, outlineId);
    await settleLocked(ctx, personId, outlineId);
  });

/** Brings up to date the outlines that hold this card, and that the person is part-way through. */
export async function settleHoldersOf(ctx: Context, personId: number, cardId: number) {
  const outlineIds = await idsFrom(
    ctx.db,
    sql`select outline_id from outline_items item join enrolments whole on whole.card_id = item.outline_id
      where item.card_id = ${cardId} and person_id = ${personId} and is_current and completed_at is null
      order by outline_id`,
  );
  for (const outlineId of outlineIds) await settle(ctx, personId, outlineId);
}

/** Most cards are not an outline, and this is far quicker to ask than a tally. */
const hasItems = (ctx: Context, cardId: number) =>
  ctx.db
    .selectFrom('outlineItems')
    .select('outlineId')
    .where('outlineId', '=', cardId)
    .limit(1)
    .executeTakeFirst();

export const rollUp = [
  cardCompleted.subscribe({
    name: 'outlines.roll-up',
    inTransaction: true,
    run: (ctx, { personId, cardId }) => settleHoldersOf(ctx, personId, cardId),
  }),
  cardStarted.subscribe({
    name: 'outlines.count-earlier-work',
    inTransaction: true,
    async run(ctx, { personId, cardId }) {
      if (await hasItems(ctx, cardId)) await settleLocked(ctx, personId, cardId);
    },
  }),
];
