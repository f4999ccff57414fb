import { recordAudit } from '#modules/audit/api.ts';
import { orgToday } from '#modules/org/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import type { Job } from '#platform/module.ts';
import { Problem } from '#platform/problem.ts';
import type { CardStatus } from '#rules/cards.ts';
import { cardChanged, cardStartedWaiting } from './events.ts';
import { lockCard, type FoundCard } from './find-card.ts';

/** For every change of status but the publishing of a version. */
export async function setStatus(ctx: Context, card: FoundCard, status: CardStatus): Promise<void> {
  const { id: cardId, title } = card;
  if (status === 'processing') await cardStartedWaiting.publish(ctx, { cardId });
  if (card.status === status) return;
  await ctx.db.updateTable('cards').set({ status }).where('id', '=', cardId).execute();

  const isPutAway = (which: CardStatus) => which === 'archived' || which === 'deleted';
  if (!isPutAway(status) && !isPutAway(card.status)) return;
  await recordAudit(ctx, isPutAway(status) ? `card.${status}` : 'card.restored', {
    details: { cardId },
    personal: { title },
  });
  await cardChanged.publish(ctx, { cardId });
}

export function changeStatus(outer: Context, id: number, action: 'archive' | 'delete' | 'restore') {
  return transaction(outer, async (ctx) => {
    const card = await lockCard(ctx, id);
    if (card.courseId) throw new Problem('lessonFollowsCourse');
    if (action !== 'restore')
      return setStatus(ctx, card, action === 'archive' ? 'archived' : 'deleted');
    if (card.status !== 'archived' && card.status !== 'deleted') return;

    // Otherwise it would be archived again at the job's next run.
    await ctx.db
      .updateTable('cards')
      .set({ archiveOn: null })
      .where('id', '=', id)
      .where('archiveOn', '<=', await orgToday(ctx))
      .execute();
    await setStatus(ctx, card, card.publishedAt ? 'published' : 'draft');
  });
}

export const archiveDueCards: Job = {
  name: 'content.archive-due',
  // Some zones start their day on a quarter of an hour.
  schedule: '*/15 * * * *',
  async run(ctx) {
    const due = await ctx.db
      .selectFrom('cards')
      .select('id')
      .where('status', '=', 'published')
      .where('archiveOn', '<=', await orgToday(ctx))
      .execute();
    for (const { id } of due) await changeStatus(ctx, id, 'archive');
  },
};
