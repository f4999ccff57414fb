import { getCard } from '#modules/content/api.ts';
import { cardCompleted } from '#modules/learning/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { findNames } from '#modules/people/api.ts';
import type { Context } from '#platform/context.ts';
import { lock } from '#platform/db/sql.ts';
import { paths } from '#rules/paths.ts';
import { assignmentCompleted } from './notices.ts';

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
    const closed = await ctx.db
      .updateTable('obligations')
      .set({ status: 'completed', completionId, closedAt: ctx.clock.now() })
      .where('personId', '=', personId)
      .where('cardId', '=', cardId)
      .where('status', '=', 'open')
      .returning('id')
      .executeTakeFirst();
    if (!closed) return;

    const assigners = await ctx.db
      .selectFrom('obligationReasons')
      .innerJoin('assignments', 'assignments.id', 'assignmentId')
      .select('assignedBy')
      .where('obligationId', '=', closed.id)
      .where('withdrawnAt', 'is', null)
      .where('tellsAssigner', '=', true)
      .execute();
    if (assigners.length === 0) return;

    const { title } = await getCard(ctx, cardId);
    const name = (await findNames(ctx, [personId])).get(personId) ?? '';
    await notify(ctx, assignmentCompleted, {
      key: closed.id,
      to: assigners.map(({ assignedBy }) => assignedBy),
      params: { cardId, name, title },
      path: `${paths.assignments}?${new URLSearchParams({ state: 'completed', q: name })}`,
    });
  },
});
