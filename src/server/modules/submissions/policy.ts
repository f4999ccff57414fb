import { sql } from 'kysely';
import { findCard, openCard, type FoundCard } from '#modules/content/api.ts';
import type { FileOwner } from '#modules/files/api.ts';
import type { Context } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';
import { isProxy } from '#rules/standing.ts';
import { projectIn } from './kind.ts';

const namesAsReviewer = (card: FoundCard, personId: number | null) =>
  card.publishedAt !== null &&
  !card.isDeleted &&
  projectIn(card.parts).reviewerIds.some((id) => id === personId);

export const mayReview = ({ actor }: Context, card: FoundCard) =>
  !isProxy(actor.standing) && (card.mayEdit || namesAsReviewer(card, actor.id));

/** A project that the actor reviews. A named reviewer need not be in its audience. */
export async function findReviewedCard(ctx: Context, reference: number | string) {
  const card = await findCard(ctx, reference);
  if (card.cardType === 'project' && mayReview(ctx, card)) return card;
  await openCard(ctx, reference, 'project');
  throw new Problem('forbidden');
}

async function reviewsAny(ctx: Context, cardIds: number[]): Promise<boolean> {
  for (const id of new Set(cardIds)) if (mayReview(ctx, await findCard(ctx, id))) return true;
  return false;
}

export const submittedFiles: FileOwner = {
  kind: 'submission',
  async mayRead(ctx, ids) {
    if (ctx.actor.id === null || isProxy(ctx.actor.standing)) return false;
    const rows = await ctx.db
      .selectFrom('submissions')
      .innerJoin('enrolments', 'enrolments.id', 'enrolmentId')
      .select(['personId', 'cardId', 'state'])
      .where(isAnyOf('submissions.id', ids))
      .execute();
    if (rows.some(({ personId }) => personId === ctx.actor.id)) return true;
    return reviewsAny(
      ctx,
      rows.flatMap(({ cardId, state }) => (state === 'withdrawn' ? [] : [cardId])),
    );
  },
};

/** The pictures in a published brief, for reviewers outside its audience. */
export const briefFiles: FileOwner = {
  kind: 'card',
  async mayRead(ctx, ids, fileId) {
    if (ctx.actor.id === null) return false;
    const versions = await ctx.db
      .selectFrom('cardVersions as version')
      .innerJoin('cards', 'cards.id', 'cardId')
      .select('cardId')
      .where(isAnyOf('cardId', ids))
      .where('cardType', '=', 'project')
      .where(sql<boolean>`${fileId} = any(version.file_ids)`)
      .execute();
    return reviewsAny(
      ctx,
      versions.map(({ cardId }) => cardId),
    );
  },
};
