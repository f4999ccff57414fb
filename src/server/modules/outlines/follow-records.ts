import { sql } from 'kysely';
import {
  completionCorrected,
  completionsImported,
  endEnrolments,
  findEnrolment,
  withdrawFinish,
} from '#modules/learning/api.ts';
import type { Context } from '#platform/context.ts';
import { idsFrom, inputRows } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import { recountOutline } from './follow-changes.ts';
import { settleHoldersOf } from './roll-up.ts';
import { findTallies } from './tallies.ts';

/** An outline that only waits at a gate is not complete yet, so it cannot keep a result that rested on a wrong record. */
async function withdrawUnearned(ctx: Context, personId: number, itemId: number) {
  const held = await findTallies(
    ctx,
    sql`whole.person_id = ${personId} and whole.held_result is not null
      and whole.card_id in (select outline_id from outline_items where card_id = ${itemId})`,
  );
  for (const { cardId, isMet } of held) if (!isMet) await withdrawFinish(ctx, personId, cardId);
}

export const followRecords = [
  completionCorrected.subscribe({
    name: 'outlines.follow-correction',
    inTransaction: true,
    async run(ctx, { personId, cardId, isVoid }) {
      // A course whose completion is void is taken afresh, lessons and all.
      if (isVoid && !(await findEnrolment(ctx, personId, cardId))) {
        const lessonIds = await idsFrom(
          ctx.db,
          sql`select id from cards where course_id = ${cardId}`,
        );
        if (lessonIds.length > 0) await endEnrolments(ctx, personId, lessonIds);
      }
      await withdrawUnearned(ctx, personId, cardId);
      await settleHoldersOf(ctx, personId, cardId);
    },
  }),
  completionsImported.subscribe({
    name: 'outlines.follow-import',
    inTransaction: true,
    async run(ctx, { completions }) {
      const current = completions.filter(({ isCurrent }) => isCurrent);
      const { rows } = await sql<{ outlineId: number; personIds: number[] }>`
        select outline_id, jsonb_agg(distinct input.person_id) as person_ids
        from ${inputRows(current, { personId: 'bigint', cardId: 'bigint' })}
        join outline_items item on item.card_id = input.card_id
        join enrolments whole on whole.card_id = outline_id and whole.person_id = input.person_id
        where whole.is_current and whole.completed_at is null
        group by outline_id
      `.execute(ctx.db);
      for (const row of rows) await enqueue(ctx, recountOutline, row);
    },
  }),
];
