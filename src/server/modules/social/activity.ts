import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/social.ts';
import { isListedCard } from '#modules/content/api.ts';
import { readerFor, showsSection } from '#modules/profiles/api.ts';
import { fromNow } from '#platform/clock.ts';
import type { UserContext } from '#platform/context.ts';
import { idsFrom, isAnyOf, pageWithCount } from '#platform/db/sql.ts';
import type { CardType } from '#rules/cards.ts';
import { withNames, type Mentioned } from '#rules/mentions.ts';
import { snippetOf, socialLimits } from '#rules/social.ts';
import { isFollowedBy } from './follows.ts';
import { cardLink, isAuthorsWork, isTakingPart, speaker } from './policy.ts';
import { mentionsOf } from './read-comments.ts';

interface Event {
  action: contract.ActivityItem['action'];
  personId: number;
  cardId: number;
  commentId: number | null;
  happenedAt: Date;
}

/** The card of `done` was ever assigned to its person: itself, or a pathway or journey that holds it. */
const wasAssigned = sql`(
  exists (select from duties where duties.person_id = done.person_id and duties.card_id = done.card_id)
  or done.card_id in (select card_id from outline_items) and exists (
    with recursive holders (id) as (
      select done.card_id union select outline_id from outline_items join holders on holders.id = card_id
    )
    select from duties where duties.person_id = done.person_id and duties.card_id in (select id from holders)
  )
)`;

/**
 * Read from the rows themselves and never copied, so that whatever is taken back leaves the stream at once.
 * Who answered a poll is left out, since the time could tell how they voted.
 */
const eventsOf = (ids: number[], since: Date) => sql<Event>`(
  select 'published' as action, author_id as person_id, id as card_id, null::bigint as comment_id, published_at as happened_at
  from cards card where ${isAnyOf('authorId', ids)} and published_at >= ${since} and ${isAuthorsWork}
  union all
  select 'commented', author_id, card_id, id, created_at
  from comments where ${isAnyOf('authorId', ids)} and created_at >= ${since} and removed_at is null
  union all
  select 'liked', person_id, card_id, null, created_at
  from card_likes where ${isAnyOf('personId', ids)} and created_at >= ${since}
  union all
  select 'completed', person_id, card_id, null, completed_at
  from standing_completions done join cards on cards.id = done.card_id
  where ${isAnyOf('personId', ids)} and completed_at >= ${since}
    and done.source not in ('imported', 'by_hand') and cards.card_type <> 'poll'
    and person_id not in (select person_id from private_learners) and not ${wasAssigned}
)`;

function linkType(cardType: CardType): contract.ActivityItem['linkable']['type'] {
  if (cardType === 'pathways') return 'collection';
  return cardType === 'journey' ? 'journey' : 'card';
}

export async function listActivity(
  ctx: UserContext,
  { personId, view, ...paging }: CheckedInput<typeof contract.listActivity>,
) {
  const isWanted = personId
    ? sql`person.id = ${personId} and ${isTakingPart}`
    : isFollowedBy(ctx.actor.id);
  const reader = readerFor(ctx, view);
  const isShown = sql`(person.id = ${reader.actor.id} or ${showsSection('activity')})`;
  const ids = await idsFrom(
    ctx.db,
    sql`select id from people person where ${isWanted} and ${isShown}`,
  );
  if (ids.length === 0) return { items: [], total: 0 };

  const since = personId ? new Date(0) : fromNow(ctx.clock, -socialLimits.activityDays, 'days');
  const query = ctx.db
    .selectFrom(eventsOf(ids, since).as('event'))
    .innerJoin('cards as card', 'card.id', 'event.cardId')
    .innerJoin('people as person', 'person.id', 'event.personId')
    .leftJoin('comments as comment', 'comment.id', 'event.commentId')
    .select(['action', 'commentId', 'comment.text', 'happenedAt as createdAt'])
    .select([speaker.as('user'), cardLink.as('card'), mentionsOf.as('mentions')])
    .where(isListedCard(reader))
    .orderBy(sql`happened_at desc, card.id desc, action, person.id, comment_id desc`);

  const { items, total } = await pageWithCount(query, paging);
  const wordsOf = (text: string | null, mentions: Mentioned[]) => text && withNames(text, mentions);
  return {
    total,
    items: items.map(({ card, commentId, text, mentions, ...item }) => ({
      ...item,
      textSnippet: snippetOf(wordsOf(text, mentions) ?? card.title),
      linkable: { ...card, type: linkType(card.cardType) },
      streamableId: commentId ?? card.id,
    })),
  };
}

export async function getActivitySettings({ db, actor }: UserContext) {
  const row = db.selectFrom('privateLearners').select('personId').where('personId', '=', actor.id);
  return { showsCompletions: (await row.executeTakeFirst()) === undefined };
}

export async function setActivitySettings(
  { db, actor }: UserContext,
  { showsCompletions }: CheckedInput<typeof contract.setActivitySettings>,
): Promise<void> {
  if (showsCompletions)
    await db.deleteFrom('privateLearners').where('personId', '=', actor.id).execute();
  else
    await db
      .insertInto('privateLearners')
      .values({ personId: actor.id })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}
