import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/feed.ts';
import { selectOwed } from '#modules/assignments/api.ts';
import type { UserContext } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { markedFeeds, type FeedName, type FeedPlace } from '#rules/feed.ts';
import { isProxy } from '#rules/standing.ts';
import { recommended } from './recommend.ts';
import { allOf, readShelf, selectOffered, type Filter, type Sql } from './shelf.ts';
import * as sources from './sources.ts';
import { lastSeen, newSince } from './visits.ts';

const feeds: Record<FeedName, (ctx: UserContext, filter: Filter) => Sql | Promise<Sql>> = {
  recommended,
  featured: () => sources.featured,
  'team-learning': sources.teamLearning,
  following: sources.following,
  recommendations: sources.sharedByName,
  'todays-learning-search': sources.todaysLearning,
  'new-todays-learning-search': (ctx, filter) => sources.todaysLearning(ctx, filter, 30),
  'in-progress': sources.inProgress,
  newest: (ctx) => sources.latest(ctx),
  popular: () => sources.popular,
};

export async function listFeed(
  ctx: UserContext,
  { name, ...reading }: CheckedInput<typeof contract.listFeed>,
) {
  // The others would show a manager what someone aspires to, and whom they follow.
  if (isProxy(ctx.actor.standing) && name !== 'in-progress' && name !== 'newest')
    throw new Problem('notWhileActing');
  const place = markedFeeds.find((one) => one === name);
  const since = place && newSince(ctx, place);
  return readShelf(ctx, await feeds[name](ctx, reading), { ...reading, since });
}

export async function getFeedNews(ctx: UserContext) {
  const count = (place: FeedPlace, rows: Sql) =>
    sql`select ${sql.lit(place)} as place, count(*) from (${rows}) as listed where at > ${lastSeen(ctx, place)}`;
  const owed = selectOwed(ctx)
    .select(sql`min(duty.created_at)`.as('at'))
    .where('duty.personId', '=', ctx.actor.id)
    .groupBy('duty.cardId');
  const counts = [count('my-assignments', sql`select * from ${owed} as owed`)];
  for (const name of markedFeeds)
    counts.push(count(name, selectOffered(ctx, await feeds[name](ctx, {}))));
  const { rows } = await sql<{ place: FeedPlace; count: number }>`${allOf(counts)}`.execute(ctx.db);
  return { items: rows };
}
