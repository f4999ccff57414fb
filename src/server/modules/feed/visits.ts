import { sql } from 'kysely';
import { fromNow } from '#platform/clock.ts';
import type { UserContext } from '#platform/context.ts';
import type { FeedPlace } from '#rules/feed.ts';

/** Someone who has never been to a place has the last week marked. */
const atFirst = ({ clock }: UserContext) => fromNow(clock, -7, 'days');
/** Coming back within this time goes on with the same visit. */
const visitStart = ({ clock }: UserContext) => fromNow(clock, -30, 'minutes');

const read = (ctx: UserContext, place: FeedPlace, value: ReturnType<typeof sql>) =>
  sql`coalesce((select ${value} from feed_visits where person_id = ${ctx.actor.id} and place = ${place}), ${atFirst(ctx)})`;

const endOfEarlierVisit = (ctx: UserContext) =>
  sql<Date>`case when feed_visits.visited_at > ${visitStart(ctx)} then feed_visits.previous_at else feed_visits.visited_at end`;

/** For counts, which fall to nothing once the place has been opened. */
export const lastSeen = (ctx: UserContext, place: FeedPlace) => read(ctx, place, sql`visited_at`);

/** For the marks on cards, which stay for the whole visit. */
export const newSince = (ctx: UserContext, place: FeedPlace) =>
  read(ctx, place, endOfEarlierVisit(ctx));

export async function markVisit(ctx: UserContext, { place }: { place: FeedPlace }): Promise<void> {
  const visitedAt = ctx.clock.now();
  await ctx.db
    .insertInto('feedVisits')
    .values({ personId: ctx.actor.id, place, visitedAt, previousAt: atFirst(ctx) })
    .onConflict((conflict) =>
      conflict
        .columns(['personId', 'place'])
        .doUpdateSet({ visitedAt, previousAt: endOfEarlierVisit(ctx) }),
    )
    .execute();
}
