import { sql } from 'kysely';
import type { CheckedInput, OutputOf } from '#contract/endpoint.ts';
import type * as contract from '#contract/leaderboard.ts';
import type { UserContext } from '#platform/context.ts';
import { pageFrom, type Paging } from '#platform/db/sql.ts';
import { earnedOn, tallyOwnPoints } from './tally.ts';

type Earned = OutputOf<typeof contract.listOwnPoints>['items'][number]['earned'];

export async function listOwnPoints(ctx: UserContext, paging: Paging) {
  await tallyOwnPoints(ctx);
  const days = ctx.db
    .selectFrom('pointDays as own')
    .select(['day', 'points'])
    .select([
      sql<Earned>`(
        select coalesce(json_agg(json_build_object('kind', kind, 'count', count, 'points', points) order by place), '[]')
        from ${earnedOn('own')} earned
      )`.as('earned'),
      sql<string[]>`array(
        select title from point_sources source join cards on cards.id = source.card_id
        where source.person_id = own.person_id and source.day = own.day order by title limit 5
      )`.as('titles'),
    ])
    .where('personId', '=', ctx.actor.id)
    .where('points', '>', 0);
  return pageFrom(days.orderBy('day', 'desc'), paging);
}

export async function isOptedOut({ db, actor }: UserContext): Promise<boolean> {
  const own = db.selectFrom('leaderboardOptOuts').selectAll().where('personId', '=', actor.id);
  return (await own.executeTakeFirst()) !== undefined;
}

export async function setLeaderboardOptOut(
  { db, actor }: UserContext,
  input: CheckedInput<typeof contract.setLeaderboardOptOut>,
): Promise<void> {
  if (input.isOptedOut)
    await db
      .insertInto('leaderboardOptOuts')
      .values({ personId: actor.id })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  else await db.deleteFrom('leaderboardOptOuts').where('personId', '=', actor.id).execute();
}
