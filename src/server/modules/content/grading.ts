import { sql } from 'kysely';
import type { Context } from '#platform/context.ts';
import { kindsOf } from './kinds.ts';

/** Whether a person is the author of the card with this alias, or has published a version of it. */
export function isWrittenBy(table: 'card' | 'part', personId: number | null) {
  const id = sql.ref(`${table}.id`);
  return sql<boolean>`(${sql.ref(`${table}.authorId`)} is not distinct from ${personId} or exists (
    select from card_versions where card_id = ${id} and published_by = ${personId}
  ))`;
}

/**
 * Whether completing `cards as card` takes a pass mark or someone's approval, in itself or in a part that it requires.
 * For one person, whatever they wrote or published does not count: they set its questions.
 */
export function isGradedFor(ctx: Context, personId: number | null) {
  const kinds = kindsOf(ctx);
  const ways = kinds.flatMap(({ type, isGraded }) =>
    isGraded ? [sql`or part.card_type = ${sql.lit(type)} and ${isGraded}`] : [],
  );
  const parts = kinds.find((kind) => kind.withRequiredParts)?.withRequiredParts?.(personId);
  return sql<boolean>`(not ${isWrittenBy('card', personId)} and exists (
    select from cards part
    where part.id = any(array${parts ?? sql`[card.id]`}) and not ${isWrittenBy('part', personId)}
      and (jsonb_typeof(part.terms -> 'gates' -> 'completionApproval') = 'object' ${sql.join(ways, sql` `)})
  ))`;
}

/** The ids of the skills in which completing `cards as card` now would give this person a verified level. */
export const skillsVerifiedFor = (ctx: Context, personId: number) => sql<number[]>`(
  select coalesce(json_agg(skill_id), '[]') from card_skills
  where card_id = card.id and confirmed_by <> ${personId} and ${isGradedFor(ctx, personId)}
)`;

/** Quick to tell for many rows of `cards as card`: `isGradedFor` holds for no others. */
export function mightBeGraded(ctx: Context) {
  const kinds = kindsOf(ctx);
  const types = kinds
    .filter((kind) => kind.isGraded ?? kind.withRequiredParts)
    .map(({ type }) => type);
  return sql<boolean>`(card.card_type = any(${types}::text[]) or card.terms -> 'gates' -> 'completionApproval' is not null)`;
}
