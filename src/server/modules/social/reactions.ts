import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/social.ts';
import { openCard } from '#modules/content/api.ts';
import { isInOwnName } from '#modules/learning/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { actorName } from '#modules/people/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { paths } from '#rules/paths.ts';
import { socialNotices } from './notices.ts';
import { findWriter, isActorBlocked, isBlockedIn, openToReact, takesReactions } from './policy.ts';

export async function getReactions(ctx: UserContext, { id }: { id: number }) {
  const card = await openCard(ctx, id);
  const isOwn = sql`person_id = ${ctx.actor.id}`;
  const isCounted = sql<boolean>`card_id = ${id} and not ${isBlockedIn('reaction.person_id')}`;

  const likes = await ctx.db
    .selectFrom('cardLikes as reaction')
    .select([
      sql<number>`count(*)`.as('likesCount'),
      sql<boolean>`coalesce(bool_or(${isOwn}), false)`.as('isLiked'),
    ])
    .where(isCounted)
    .executeTakeFirstOrThrow();
  const ratings = await ctx.db
    .selectFrom('cardRatings as reaction')
    .select([
      sql<number>`count(*)`.as('ratingsCount'),
      sql<number | null>`round(avg(rating), 1)::float8`.as('averageRating'),
      sql<number | null>`max(rating) filter (where ${isOwn})`.as('ownRating'),
    ])
    .where(isCounted)
    .executeTakeFirstOrThrow();

  const actions: ('like' | 'rate' | 'report')[] = [];
  if (takesReactions(card) && isInOwnName(ctx) && !(await isActorBlocked(ctx))) {
    actions.push('like');
    if ((await findWriter(ctx, card)) !== ctx.actor.id) actions.push('rate', 'report');
  }
  return { ...likes, ...ratings, actions };
}

async function takeBack(
  { db, actor }: UserContext,
  table: 'cardLikes' | 'cardRatings',
  id: number,
) {
  await db.deleteFrom(table).where('cardId', '=', id).where('personId', '=', actor.id).execute();
}

export function setLike(
  outer: UserContext,
  { id, isLiked }: CheckedInput<typeof contract.setLike>,
) {
  return transaction(outer, async (ctx) => {
    if (!isLiked) return takeBack(ctx, 'cardLikes', id);
    const card = await openToReact(ctx, id);
    await ctx.db
      .insertInto('cardLikes')
      .values({ cardId: id, personId: ctx.actor.id, createdAt: ctx.clock.now() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();

    const writerId = await findWriter(ctx, card);
    if (writerId)
      await notify(ctx, socialNotices.liked, {
        key: `${id} ${ctx.actor.id}`,
        to: [writerId],
        params: { cardId: id, title: card.title, name: await actorName(ctx) },
        path: paths.card(card),
      });
  });
}

export async function setCardRating(
  ctx: UserContext,
  { id, rating }: CheckedInput<typeof contract.setCardRating>,
) {
  if (rating === null) return takeBack(ctx, 'cardRatings', id);
  const card = await openToReact(ctx, id);
  if ((await findWriter(ctx, card)) === ctx.actor.id) throw new Problem('ownCardRating');
  await ctx.db
    .insertInto('cardRatings')
    .values({ cardId: id, personId: ctx.actor.id, rating, createdAt: ctx.clock.now() })
    .onConflict((conflict) => conflict.columns(['cardId', 'personId']).doUpdateSet({ rating }))
    .execute();
}
