import { sql, type RawBuilder } from 'kysely';
import { cardChanged } from '#modules/content/api.ts';
import { groupMembersChanged } from '#modules/groups/api.ts';
import { lockAllLearning, lockLearningIn, setPercents } from '#modules/learning/api.ts';
import { inBatches } from '#platform/batches.ts';
import { transaction, type Context } from '#platform/context.ts';
import { idsFrom, isAnyOf } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import type { Job } from '#platform/module.ts';
import { withHolders } from './nesting.ts';
import { settle } from './roll-up.ts';
import { findTallies } from './tallies.ts';

/** The outline's learners wait while a batch is counted. */
const batchSize = 250;
/** Past this many, naming the people in a job costs more than counting everyone. */
const mostNamed = 1000;

/** Each completion is a transaction of its own, so very many take minutes. Other outlines' recounts do not wait for them. */
export const finishOutline: Job<{ outlineId: number; personIds: number[] }> = {
  name: 'outlines.finish',
  async run(ctx, { outlineId, personIds }) {
    for (const personId of personIds) await settle(ctx, personId, outlineId);
  },
};

/** Counts again for everyone who is part-way through an outline, and completes it for those with nothing left to do. */
export const recountOutline: Job<{ outlineId: number; personIds?: number[] }> = {
  name: 'outlines.recount',
  async run(outer, { outlineId, personIds }) {
    const enrolmentIds = await transaction(outer, async (ctx) => {
      // Someone may have been starting it, or completing its new item, at the moment of the change.
      await lockAllLearning(ctx);
      return idsFrom(
        ctx.db,
        sql`select id from enrolments where card_id = ${outlineId} and is_current and completed_at is null
          and ${personIds ? isAnyOf('personId', personIds) : true}`,
      );
    });

    for (const batch of inBatches(enrolmentIds, batchSize)) {
      await transaction(outer, async (ctx) => {
        await lockLearningIn(ctx, outlineId);
        const tallies = await findTallies(ctx, isAnyOf('whole.id', batch));
        await setPercents(
          ctx,
          tallies.filter(({ percent, storedPercent }) => percent !== storedPercent),
        );
        const finishedIds = tallies.flatMap(({ personId, isEarned }) => (isEarned ? personId : []));
        if (finishedIds.length > 0)
          await enqueue(ctx, finishOutline, { outlineId, personIds: finishedIds });
      });
    }
  },
};

async function recountAround(ctx: Context, cardIds: RawBuilder<unknown>, personIds?: number[]) {
  const outlineIds = await idsFrom(
    ctx.db,
    sql`select distinct outline_id from outline_items where outline_id in ${withHolders(cardIds)}`,
  );
  for (const outlineId of outlineIds) await enqueue(ctx, recountOutline, { outlineId, personIds });
}

export const followChanges = [
  cardChanged.subscribe({
    name: 'outlines.follow-card',
    inTransaction: true,
    // A lesson changes only with its course.
    run: (ctx, { cardId }) =>
      recountAround(ctx, sql`select id from cards where id = ${cardId} and course_id is null`),
  }),
  groupMembersChanged.subscribe({
    name: 'outlines.follow-audience',
    inTransaction: true,
    run(ctx, { groupId, joinedIds, leftIds }) {
      const personIds = [...joinedIds, ...leftIds];
      return recountAround(
        ctx,
        sql`select card_id from card_groups where group_id = ${groupId}`,
        personIds.length > mostNamed ? undefined : personIds,
      );
    },
  }),
];
