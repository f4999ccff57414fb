import { cardCompleted } from '#modules/learning/api.ts';
import type { Context } from '#platform/context.ts';
import { lock } from '#platform/db/sql.ts';

/**
 * Assigning and withdrawing take this alone, and completions share it. Without it, an assignment and a
 * completion at the same moment would each miss the other, and leave the obligation open for ever.
 */
export const lockObligations = (ctx: Context, cardId: number, mode: 'exclusive' | 'shared') =>
  lock(ctx.db, `obligations ${cardId}`, mode);

export const closeOnCompletion = cardCompleted.subscribe({
  name: 'assignments.close-on-completion',
  inTransaction: true,
  async run(ctx, { completionId, personId, cardId }) {
    await lockObligations(ctx, cardId, 'shared');
    await ctx.db
      .updateTable('obligations')
      .set({ status: 'completed', completionId, closedAt: ctx.clock.now() })
      .where('personId', '=', personId)
      .where('cardId', '=', cardId)
      .where('status', '=', 'open')
      .execute();
  },
});
