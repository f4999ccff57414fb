import { sql, type RawBuilder } from 'kysely';
import { isOpenTo, isWrittenBy } from '#modules/content/api.ts';
import type { Context } from '#platform/context.ts';
import { idsFrom } from '#platform/db/sql.ts';

/** A subquery for these cards, and every published outline that holds one of them at any depth. */
export const withHolders = (cardIds: RawBuilder<unknown>) => sql`(
  with recursive reached (id) as (
    ${cardIds} union select outline_id from outline_items join reached on reached.id = card_id
  )
  select id from reached
)`;

/** A subquery for these cards, and all that they hold at any depth. */
export const withContents = (cardIds: readonly number[] | RawBuilder<number[]>) => sql`(
  with recursive reached (id) as (
    select unnest(${cardIds}::bigint[]) union select card_id from outline_items join reached on reached.id = outline_id
  )
  select id from reached
)`;

/** `CardKind.withRequiredParts`. A part that the person has completed with no grade will not be taken again. */
export function withRequiredParts(personId: number | null) {
  const counts =
    personId === null
      ? sql`held.card_id in (select id from cards where status = 'published')`
      : sql`exists (
          select from cards card where card.id = held.card_id and ${isAvailableTo(personId)} and not ${isWrittenBy('card', personId)}
        ) and not exists (
          select from enrolments
          where card_id = held.card_id and person_id = ${personId} and is_current and completed_at is not null and not is_graded
        )`;
  return sql`(
    with recursive reached (id) as (
      select card.id
      union select held.card_id from outline_items held join reached on reached.id = held.outline_id where not held.is_optional and ${counts}
    )
    select id from reached
  )`;
}

/** The cards that would make an outline contain itself. */
export const findHolders = (ctx: Context, outlineId: number) =>
  idsFrom(ctx.db, withHolders(sql`select ${outlineId}::bigint`));

/**
 * Which rows of `cards as card` a person can be asked to complete. A lesson's audience is its course's, and is checked there.
 * A pathway or a journey in which they can take nothing could never be completed.
 */
export function isAvailableTo(person: RawBuilder<unknown> | number) {
  const isOpen = sql`card.status = 'published' and (card.course_id is not null or ${isOpenTo(person)})`;
  return sql<boolean>`(${isOpen} and (card.card_type not in ('pathways', 'journey') or exists (
    select from outline_items held
    where held.outline_id = card.id and exists (select from cards card where card.id = held.card_id and ${isOpen})
  )))`;
}
