import { sql, type RawBuilder } from 'kysely';
import { type Speaker } from '#contract/social.ts';
import { isOpenTo, openCard, type FoundCard } from '#modules/content/api.ts';
import { holdersOf } from '#modules/people/api.ts';
import type { UserContext } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';

/** Whether the person whose id is in this column is blocked. */
export const isBlockedIn = (column: string) =>
  sql<boolean>`exists (select from person_blocks block where block.person_id = ${sql.ref(column)})`;

/** Which rows of `people as person` are blocked. */
export const isBlocked = isBlockedIn('person.id');

/** Which rows of `people as person` can be followed, and have their activity shown. */
export const isTakingPart = sql<boolean>`(person.status <> 'left' and not ${isBlocked})`;

/** Which rows of `comments as comment` are shown. */
export const isShownComment = sql<boolean>`(comment.removed_at is null and not ${isBlockedIn('comment.author_id')})`;

/** What a comment or an activity item shows of `people as person`. */
export const speaker = sql<Speaker>`json_build_object(
  'id', person.id, 'name', person.name, 'job_title', person.job_title,
  'picture_url', (select picture ->> 'url' from profiles where profiles.person_id = person.id)
)`;

export const cardLink = sql<
  Pick<FoundCard, 'id' | 'slug' | 'cardType' | 'title'>
>`json_build_object('id', card.id, 'slug', card.slug, 'card_type', card.card_type, 'title', card.title)`;

/** Whether someone other than the actor may open a card. */
export const mayOpen = (
  cardId: number,
  person: RawBuilder<unknown> | number,
) => sql<boolean>`exists (
  select from cards card where card.id = ${cardId}
  and (${isOpenTo(person)} or card.author_id = ${person} or ${person} in ${holdersOf('MANAGE_CONTENT')})
)`;

/** Whoever imported an external course did not write it. */
export const writerOf = (card: FoundCard) =>
  card.cardType === 'external_course' ? undefined : card.authorId;

/** A lesson is discussed with its course. */
export const takesReactions = (card: FoundCard) => card.isLive && !card.courseId;

export async function isActorBlocked({ db, actor }: UserContext): Promise<boolean> {
  const block = db.selectFrom('personBlocks').select('personId').where('personId', '=', actor.id);
  return (await block.executeTakeFirst()) !== undefined;
}

export async function refuseBlocked(ctx: UserContext): Promise<void> {
  if (await isActorBlocked(ctx)) throw new Problem('personBlocked');
}

/** A card that the actor may comment on, like, rate or report. */
export async function openToReact(ctx: UserContext, id: number): Promise<FoundCard> {
  await refuseBlocked(ctx);
  const card = await openCard(ctx, id);
  if (!takesReactions(card)) throw new Problem('cardClosedToReactions');
  return card;
}
