import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/leaderboard.ts';
import { isFeatureOpen } from '#modules/appearance/api.ts';
import { findGroup, membersOf } from '#modules/groups/api.ts';
import { orgToday } from '#modules/org/api.ts';
import { profileLink, selectProfiles } from '#modules/profiles/api.ts';
import type { UserContext } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { periodAround } from '#rules/leaderboard.ts';
import { isOptedOut } from './own-points.ts';
import { tallyOwnPoints } from './tally.ts';

/** Which rows of `point_totals as total` are ranked. The others leave no gap. */
const isRanked = sql<boolean>`(total.points > 0 and not exists (
  select from (
    select id from people where status = 'left'
    union all select person_id from leaderboard_opt_outs
    union all select person_id from person_blocks
  ) absent (id) where absent.id = total.person_id
))`;

export async function getLeaderboard(
  ctx: UserContext,
  { period, on, groupId, page, pageSize }: CheckedInput<typeof contract.getLeaderboard>,
) {
  if (groupId && !(await isFeatureOpen(ctx, 'groups'))) throw new Problem('groupNotAvailable');
  const group = groupId ? await findGroup(ctx, groupId, 'read') : null;
  await tallyOwnPoints(ctx);

  const today = await orgToday(ctx);
  const days = periodAround(period, on ?? today);
  const totals = ctx.db
    .selectFrom('pointTotals as total')
    .where('period', '=', period)
    .where('startsOn', '=', sql<string>`${days?.startsOn ?? '-infinity'}::text::date`);
  let ranked = totals.where(isRanked);
  if (group) ranked = ranked.where('total.personId', 'in', membersOf([group.id]));

  const shown = ranked
    .select([
      'total.personId',
      'points',
      sql<number>`rank() over (order by points desc)`.as('rank'),
    ])
    .orderBy('points', 'desc')
    .orderBy('total.personId')
    .limit(pageSize)
    .offset((page - 1) * pageSize);
  const items = await selectProfiles(ctx)
    .innerJoin(shown.as('shown'), 'shown.personId', 'person.id')
    .select(profileLink)
    .select(['points', 'rank'])
    .orderBy('rank')
    .orderBy('person.id')
    .execute();

  const own = totals.select('points').where('personId', '=', ctx.actor.id);
  const { points = 0 } = (await own.executeTakeFirst()) ?? {};
  const { total, ahead, isAmong } = await ranked
    .select([
      sql<number>`count(*)`.as('total'),
      sql<number>`count(*) filter (where points > ${points})`.as('ahead'),
      sql<boolean | null>`bool_or(total.person_id = ${ctx.actor.id})`.as('isAmong'),
    ])
    .executeTakeFirstOrThrow();

  return {
    items,
    total,
    group,
    days: days && { ...days, isOver: days.endsOn < today },
    own: { points, rank: isAmong ? ahead + 1 : null, isOptedOut: await isOptedOut(ctx) },
  };
}
