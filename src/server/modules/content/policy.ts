import { sql, type RawBuilder } from 'kysely';
import type { Card } from '#contract/content.ts';
import { can, type Context } from '#platform/context.ts';
import type { CardStatus } from '#rules/cards.ts';
import { isProxy } from '#rules/standing.ts';

type Person = RawBuilder<unknown> | number | null;

function isInAudience(table: 'card' | 'course', person: Person) {
  const card = sql.table(table);
  return sql`${card}.published_at is not null and ${card}.status <> 'deleted' and not ${card}.is_record_only and (
    ${card}.audience <> 'chosen'
    or ${card}.author_id = ${person}
    or exists (select from card_people chosen where chosen.card_id = ${card}.id and chosen.person_id = ${person})
    or exists (
      select from card_groups chosen join group_memberships member on member.group_id = chosen.group_id
      where chosen.card_id = ${card}.id and member.person_id = ${person} and member.ended_at is null
    )
  )`;
}

/** Which rows of `cards as card` a person may open as a learner. Archived cards stay open, for those who have them in their history. */
export const isOpenTo = (person: Person) =>
  sql<boolean>`(${isInAudience('card', person)} and (
    card.course_id is null
    or exists (select from cards course where course.id = card.course_id and ${isInAudience('course', person)})
  ))`;

const isListed = sql`card.status = 'published' and card.course_id is null`;

/** Which rows of `cards as card` are in everyone's lists. */
export const isListedForAll = sql<boolean>`(${isListed} and card.audience <> 'chosen')`;

/**
 * `isOpenTo` for one person's lists, which have only published cards and no lessons. It starts from the person and not
 * from each card, which is several times quicker to plan. A test holds the two equal.
 */
export const isListedFor = (person: Person) =>
  sql<boolean>`(${isListed} and (
    card.audience <> 'chosen' or card.author_id = ${person} or card.id in (
      select card_id from card_people where person_id = ${person}
      union all
      select card_id from card_groups join group_memberships using (group_id) where person_id = ${person} and ended_at is null
    )
  ))`;

/** Which rows of `cards as card` the actor may open, as a learner or as an editor. */
export function isVisibleCard(ctx: Context) {
  // Drafts are their author's alone.
  if (isProxy(ctx.actor.standing)) return isOpenTo(ctx.actor.id);
  return can(ctx, 'MANAGE_CONTENT')
    ? sql<boolean>`(not card.is_record_only)`
    : sql<boolean>`(card.author_id = ${ctx.actor.id} and not card.is_record_only or ${isOpenTo(ctx.actor.id)})`;
}

/** As `isVisibleCard`, for lists that have only published cards and no lessons. */
export const isListedCard = (ctx: Context) => sql<boolean>`(${isListed} and ${isVisibleCard(ctx)})`;

export function mayEdit(ctx: Context, card: { authorId: number }): boolean {
  if (isProxy(ctx.actor.standing)) return false;
  return (
    can(ctx, 'MANAGE_CONTENT') || (card.authorId === ctx.actor.id && can(ctx, 'CREATE_CONTENT'))
  );
}

export function actionsFor(
  ctx: Context,
  card: { authorId: number; status: CardStatus; courseId: number | null },
): Card['actions'] {
  if (!mayEdit(ctx, card)) return [];
  if (card.courseId) return ['edit'];
  if (card.status === 'deleted') return ['restore'];
  if (card.status === 'archived') return ['edit', 'restore', 'delete'];
  return card.status === 'published' ? ['edit', 'archive', 'delete'] : ['edit', 'delete'];
}
