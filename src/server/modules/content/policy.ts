import { sql } from 'kysely';
import { can, type Context } from '#platform/context.ts';

/** Which rows of `cards as card` the actor may open. Archived cards stay open, for those who have them in their history. */
export function isVisibleCard(ctx: Context) {
  return can(ctx, 'MANAGE_CONTENT')
    ? sql<boolean>`true`
    : sql<boolean>`(card.published_at is not null or card.author_id = ${ctx.actor.id})`;
}

export function mayEdit(ctx: Context, card: { authorId: number }): boolean {
  return (
    can(ctx, 'MANAGE_CONTENT') || (card.authorId === ctx.actor.id && can(ctx, 'CREATE_CONTENT'))
  );
}
