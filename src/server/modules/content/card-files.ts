import { sql } from 'kysely';
import type { FileOwner } from '#modules/files/api.ts';
import { readSetting } from '#modules/org/api.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';
import { fileIdsIn } from '#platform/rich-text.ts';
import { arePublicCardsAllowed } from './audience.ts';
import { isWithheld } from './card-rules.ts';
import { openCard, type FoundCard } from './find-card.ts';
import { isVisibleCard } from './policy.ts';

const describes = ({ cover, cardType, body }: FoundCard, fileId: number) =>
  cover?.fileId === fileId || (cardType !== 'article' && fileIdsIn(body).includes(fileId));

/** Learners get the files of the version that they can open. Only editors get those of drafts and earlier versions. */
export const cardFiles: FileOwner = {
  kind: 'card',
  async mayRead(ctx, cardIds, fileId) {
    const isPublic = sql<boolean>`card.audience = 'public' and card.status = 'published'`;
    const isVisitor = ctx.actor.id === null;
    if (isVisitor && !(await readSetting(ctx, arePublicCardsAllowed))) return false;

    const cards = await ctx.db
      .selectFrom('cards as card')
      .select(['id', sql<boolean>`${fileId} = any(card.file_ids)`.as('isShown')])
      .where(isAnyOf('id', cardIds))
      .where(isVisitor ? isPublic : isVisibleCard(ctx))
      .execute();
    if (isVisitor) return cards.some(({ isShown }) => isShown);

    for (const { id, isShown } of cards) {
      // A lesson can be visible and still locked.
      const card = await openCard(ctx, id).catch((error: unknown) => {
        if (!(error instanceof Problem)) throw error;
      });
      if (!card || !(isShown || card.mayEdit)) continue;
      if (describes(card, fileId) || !(await isWithheld(ctx, card))) return true;
    }
    return false;
  },
};
