import { sql } from 'kysely';
import type { CardSummary } from '#contract/content.ts';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import { isNamedBy } from '#platform/slug.ts';
import { isVisibleCard, mayEdit } from './policy.ts';

/** What lists show of `cards as card`, as one value, for any module's query to select. */
export const cardSummary = sql<CardSummary>`json_build_object(
  'id', card.id, 'slug', card.slug, 'card_type', card.card_type, 'status', card.status, 'title', card.title,
  'summary', coalesce(nullif(card.summary, ''), card.excerpt),
  'duration_minutes', coalesce(card.duration_minutes, card.reading_minutes),
  'skills', (
    select coalesce(json_agg(json_build_object('id', skills.id, 'name', skills.name, 'level', level) order by skills.name), '[]')
    from card_skills join skills on skills.id = skill_id where card_id = card.id
  )
)`;

/** A card that the actor may see, by id or by slug. */
export async function getCard(ctx: Context, reference: number | string) {
  const row = await ctx.db
    .selectFrom('cards as card')
    .innerJoin('people as author', 'author.id', 'card.authorId')
    .select([
      cardSummary.as('card'),
      'body',
      'url',
      'summary',
      'durationMinutes',
      'publishedAt',
      'card.version',
      'authorId',
      'author.name as authorName',
    ])
    .where(isNamedBy('card', reference))
    .where(isVisibleCard(ctx))
    .executeTakeFirst();

  const { card, summary, durationMinutes, authorName, ...rest } = found(row, 'cardNotAvailable');
  return {
    ...card,
    ...rest,
    given: { summary, durationMinutes },
    author: { id: rest.authorId, name: authorName },
    actions: mayEdit(ctx, rest) ? ['edit' as const] : [],
  };
}
