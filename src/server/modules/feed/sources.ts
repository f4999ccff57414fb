import { sql } from 'kysely';
import { isFeatureOpen } from '#modules/appearance/api.ts';
import { isVisibleChannel } from '#modules/channels/api.ts';
import { fromNow } from '#platform/clock.ts';
import type { UserContext } from '#platform/context.ts';
import { allOf, entry, isAskedFor, isOnOffer, type Filter, type Sql } from './shelf.ts';

/** How far back a list goes that would otherwise have no end. */
const depth = sql.lit(200);
/** How many of those may come from one person, channel or skill. */
const mostFromOne = sql.lit(30);
const cardId = sql`card_id`;

export const nothing = sql`select ${entry({ cardId: sql`0::bigint`, rank: sql`0` })} where false`;

/** The latest cards that meet a condition on `cards as card`. */
export const latest = (ctx: UserContext, condition: Sql = sql`true`, most: Sql = depth) => sql`
  select ${entry({ cardId: sql`card.id`, at: sql`published_at` })} from cards card
  where ${condition} and ${isOnOffer(ctx)} order by published_at desc, id desc limit ${most}
`;

export const featured = sql`select ${entry({ cardId, at: sql`featured_at` })} from featured_cards`;

export const popular = sql`select ${entry({ cardId, rank: sql`people` })} from popular_cards`;

export const inProgress = ({ actor }: UserContext) => sql`
  select ${entry({ cardId, at: sql`active_at` })} from enrolments where person_id = ${actor.id} and is_current and completed_at is null
`;

const shared = { cardId, at: sql`shared_at`, name: sql`name`, message: sql`message` };

export const sharedByName = ({ actor }: UserContext) => sql`
  select ${entry({ ...shared, kind: 'sharedBy' })} from personal_shares join people on people.id = shared_by
  where person_id = ${actor.id} and withdrawn_at is null
`;

/** The latest cards of the people whom a subquery selects. */
const writtenBy = (authors: Sql) => sql`
  select ${entry({ cardId: sql`card.id`, at: sql`published_at`, kind: 'author', name: sql`person.name` })}
  from (select id, name from people where id = any(array(${authors}))) as person, lateral (
    select id, published_at from cards where author_id = person.id and status = 'published' and course_id is null
    order by published_at desc limit ${mostFromOne}
  ) as card
  order by published_at desc limit ${depth}
`;

/** What was shared with one's groups, and what one's manager, peers and reports have published. */
export async function teamLearning(ctx: UserContext) {
  const { id } = ctx.actor;
  const manager = sql`(select manager_id from people where id = ${id})`;
  const team = sql`select id from people where id <> ${id} and (id = ${manager} or manager_id in (${id}, ${manager}))`;
  const inGroups = sql`
    select ${entry({ ...shared, kind: 'group' })} from card_shares join groups on groups.id = group_id
    where deleted_at is null and group_id in (select group_id from group_memberships where person_id = ${id} and ended_at is null)
    order by shared_at desc limit ${depth}
  `;
  return allOf([writtenBy(team), ...((await isFeatureOpen(ctx, 'groups')) ? [inGroups] : [])]);
}

/** The latest posts of the channels that meet a condition on `channels as channel`. */
export async function inChannels(ctx: UserContext, condition: Sql) {
  if (!(await isFeatureOpen(ctx, 'channels'))) return nothing;
  return sql`
    select ${entry({ cardId, at: sql`posted_at`, kind: 'channel', name: sql`channel.name` })} from channels channel, lateral (
      select * from channel_cards where channel_id = channel.id order by posted_at desc limit ${mostFromOne}
    ) as post
    where ${condition} and ${isVisibleChannel(ctx)} order by posted_at desc limit ${depth}
  `;
}

export const followedPeople = ({ actor }: UserContext) =>
  sql`select person_id from person_follows where follower_id = ${actor.id}`;

export async function following(ctx: UserContext) {
  const isFollowed = sql`channel.id in (select channel_id from channel_members where person_id = ${ctx.actor.id})`;
  return allOf([await inChannels(ctx, isFollowed), writtenBy(followedPeople(ctx))]);
}

/**
 * The latest unfinished cards on each of one's goals, one's role's skills and those that one holds, or with none of those, on anything.
 * With `days`, only what was published in that time.
 */
export function todaysLearning(ctx: UserContext, filter: Filter, days?: number) {
  const { id } = ctx.actor;
  const own = sql`(
    select skill_id, 3 as weight from learning_goals where person_id = ${id}
    union all select skill_id, 2 from job_role_skills where role_id = (select job_role_id from people where id = ${id})
    union all select skill_id, 1 from skill_evidence where person_id = ${id} and source <> 'peer'
  )`;
  const rank = days ? undefined : sql`weight * 1e10 + extract(epoch from published_at)`;
  const teaching = (cards: Sql) => sql`
    select skill_id, card_id, published_at from card_skills join ${cards} card on card.id = card_id
  `;
  const isWanted = sql`${isOnOffer(ctx)} and ${isAskedFor(filter)}`;
  // A search starts from its words, and looks through the latest thousand cards that have them.
  const found = filter.q
    ? sql`(${teaching(sql`(select id, published_at from cards card where ${isWanted} order by published_at desc limit 1000)`)})`
    : sql`lateral (
        ${teaching(sql`cards`)} where ${isWanted} and skill_id = own.skill_id order by card_id desc limit ${mostFromOne}
      )`;
  const taught = sql`
    select ${entry({ cardId, at: sql`published_at`, rank, kind: 'skill', name: sql`skills.name` })}
    from (select skill_id, max(weight) as weight from ${own} as own group by 1) as own
    join ${found} as taught on taught.skill_id = own.skill_id join skills on skills.id = own.skill_id
  `;
  return sql`
    select * from (${allOf([taught, latest(ctx, sql`not exists ${own} and ${isAskedFor(filter)}`)])}) as today
    where ${days ? sql`at > ${fromNow(ctx.clock, -days, 'days')}` : sql`true`}
      and card_id not in (select card_id from enrolments where person_id = ${id} and is_current and completed_at is not null)
  `;
}
