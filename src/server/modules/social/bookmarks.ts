import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/social.ts';
import { cardSummary, isListedCard, openCard } from '#modules/content/api.ts';
import { isEnrolmentOf, progressValue } from '#modules/learning/api.ts';
import type { UserContext } from '#platform/context.ts';
import { pageFrom } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';
import { matchesSearch } from '#platform/text-search.ts';
import { takesReactions } from './policy.ts';

export async function getCardBookmark({ db, actor }: UserContext, { id }: { id: number }) {
  const bookmark = await db
    .selectFrom('cardBookmarks')
    .select('cardId')
    .where('personId', '=', actor.id)
    .where('cardId', '=', id)
    .executeTakeFirst();
  return { isBookmarked: bookmark !== undefined };
}

export async function setCardBookmark(
  ctx: UserContext,
  { id, isBookmarked }: CheckedInput<typeof contract.setCardBookmark>,
): Promise<void> {
  if (!isBookmarked) {
    await ctx.db
      .deleteFrom('cardBookmarks')
      .where('personId', '=', ctx.actor.id)
      .where('cardId', '=', id)
      .execute();
    return;
  }
  if (!takesReactions(await openCard(ctx, id))) throw new Problem('cardNotAvailable');
  await ctx.db
    .insertInto('cardBookmarks')
    .values({ personId: ctx.actor.id, cardId: id, createdAt: ctx.clock.now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function listCardBookmarks(
  ctx: UserContext,
  { q, ...paging }: CheckedInput<typeof contract.listCardBookmarks>,
) {
  const query = ctx.db
    .selectFrom('cardBookmarks as bookmark')
    .innerJoin('cards as card', 'card.id', 'bookmark.cardId')
    .leftJoin('enrolments as enrolment', (join) => join.on(isEnrolmentOf(ctx.actor.id)))
    .select([cardSummary.as('card'), progressValue.as('progress')])
    .where('bookmark.personId', '=', ctx.actor.id)
    .where(isListedCard(ctx))
    .where(matchesSearch('card.search', q))
    .orderBy('bookmark.createdAt', 'desc')
    .orderBy('card.id', 'desc');
  const { items, total } = await pageFrom(query, paging);
  return { total, items: items.map(({ card, progress }) => ({ ...card, progress })) };
}
