import { fileScanned, findFiles, findOwners } from '#modules/files/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { asPerson, transaction, type Context } from '#platform/context.ts';
import type { NotificationKind } from '#platform/module.ts';
import { found, Problem } from '#platform/problem.ts';
import { paths } from '#rules/paths.ts';
import { setStatus } from './change-status.ts';
import { cardStartedWaiting } from './events.ts';
import { lockCard, type FoundCard } from './find-card.ts';
import { kindOf } from './kinds.ts';
import { fileIdsOf } from './prepare-fields.ts';
import { publishSaved } from './publish-card.ts';
import { findSavedFields } from './saved-fields.ts';

export const cardFailed: NotificationKind<{ title: string }> = {
  key: 'cardFailed',
  mail: 'immediate',
  access: ['CREATE_CONTENT'],
};

/** Publishes a card that was waiting for its files, or marks it as failed. */
async function settle(outer: Context, id: number): Promise<void> {
  const whileWaiting = (work: (ctx: Context, card: FoundCard) => Promise<void>) =>
    transaction(outer, async (ctx) => {
      const card = await lockCard(ctx, id);
      if (card.status === 'processing') await work(ctx, card);
    });

  try {
    await whileWaiting(async (ctx, { cardType, authorId }) => {
      const fields = found(await findSavedFields(ctx, id));
      const files = await findFiles(ctx, fileIdsOf(kindOf(ctx, cardType), fields));
      if (files.some(({ availability }) => availability === 'processing')) return;
      await publishSaved(asPerson(ctx, authorId), id, { change: 'minor', changeNote: '' });
    });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    await whileWaiting(async (ctx, card) => {
      await setStatus(ctx, card, 'error');
      await notify(ctx, cardFailed, {
        key: `${id} ${card.version}`,
        to: [card.authorId],
        params: { title: card.title },
        path: paths.editCard(card),
      });
    });
  }
}

export const awaitScans = [
  fileScanned.subscribe({
    name: 'content.settle-after-scan',
    inTransaction: false,
    async run(ctx, { fileId }) {
      for (const id of await findOwners(ctx, 'card', fileId)) await settle(ctx, id);
    },
  }),
  // A scan can end after the card looked at it, and before the card's own change could be seen.
  cardStartedWaiting.subscribe({
    name: 'content.settle-at-once',
    inTransaction: false,
    run: (ctx, { cardId }) => settle(ctx, cardId),
  }),
];
