import { sql } from 'kysely';
import { fromNow } from '#platform/clock.ts';
import { transaction } from '#platform/context.ts';
import { lock } from '#platform/db/sql.ts';
import type { Job } from '#platform/module.ts';
import { feedLimits } from '#rules/feed.ts';

/** Of `completions as done`. Everyone finishes mandatory training, which says nothing of how good it is. */
export const isChosenFreely = sql<boolean>`not exists (
  select from duties where person_id = done.person_id and card_id = done.card_id
)`;

/** The cards that most people have chosen to finish, or have liked, in the last 90 days. */
export const countPopular: Job<undefined> = {
  name: 'feed.count-popular',
  schedule: '50 2 * * *',
  run: (outer) =>
    transaction(outer, async ({ db, clock }) => {
      const since = fromNow(clock, -90, 'days');
      await lock(db, 'popular cards');
      await db.deleteFrom('popularCards').execute();
      await sql`
        insert into popular_cards select card_id, count(*) from (
          select card_id, person_id from completions done where completed_at > ${since} and ${isChosenFreely}
          union
          select card_id, person_id from card_likes where created_at > ${since}
        ) as chosen
        where card_id in (select id from cards where status = 'published' and course_id is null)
        group by card_id having count(*) >= ${feedLimits.smallestCrowd} order by count(*) desc, card_id desc limit 200
      `.execute(db);
    }),
};
