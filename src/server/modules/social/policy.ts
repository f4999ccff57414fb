import { sql, type RawBuilder } from 'kysely';
import type { Speaker } from '#contract/social.ts';
import { isFromFeed } from '#modules/channels/api.ts';
import { isOpenTo, openCard, type FoundCard } from '#modules/content/api.ts';
import { holdersOf } from '#modules/people/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { isTrue } from '#platform/db/sql.ts';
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

/** Of `cards as card`. Whoever imported an external course, or took an item from an RSS feed, is its author but did not write it. */
export const isAuthorsWork = sql<boolean>`(card.card_type <> 'external_course' and not ${isFromFeed})`;

export async function findWriter({ db }: Context, { id, authorId }: FoundCard) {
  const isWritten = sql`exists (select from cards card where id = ${id} and ${isAuthorsWork})`;
  return (await isTrue(db, isWritten)) ? authorId : undefined;
}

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
