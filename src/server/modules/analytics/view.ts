import { sql } from 'kysely';
import type { AnalyticsFilters, DashboardData } from '#contract/analytics.ts';
import { membersOf } from '#modules/groups/api.ts';
import { orgToday } from '#modules/org/api.ts';
import { unitsWithin } from '#modules/people/api.ts';
import { locationsWithin } from '#modules/places/api.ts';
import type { UserContext } from '#platform/context.ts';
import { idsFrom } from '#platform/db/sql.ts';
import { invalidField } from '#platform/problem.ts';
import { lastTwelveMonths, type Days } from '#rules/analytics-periods.ts';
import { analyticsRules, type ItemType } from '#rules/analytics.ts';
import { daysFrom } from '#rules/days.ts';
import { findChoice } from './choices.ts';
import { checkAnalyst, findLedGroup, isReadable, seesEveryone } from './policy.ts';
import { findPopulation, type Population } from './population.ts';

/** What one reader is looking at: which days, which people and which items. */
export interface View extends Pick<DashboardData, 'today' | 'chosen' | 'isLimited'> {
  ctx: UserContext;
  period: Days;
  population: Population;
  /** For a group's own analytics: the only items that count. */
  items?: Partial<Record<ItemType, number[]>>;
  /** The people in a group's assignment figures, who are not quite those in its others. */
  assignees?: Uint8Array;
}

async function findPeriod(ctx: UserContext, input: AnalyticsFilters) {
  const today = await orgToday(ctx);
  const { to = today, from = lastTwelveMonths(to).from } = input;
  if (to < from) throw invalidField('to', 'endBeforeStart');
  if (daysFrom(from, to) >= analyticsRules.longestPeriodDays)
    throw invalidField('to', 'periodTooLong');
  return { today, period: { from, to } };
}

async function openOrganisation(ctx: UserContext, input: AnalyticsFilters): Promise<View> {
  checkAnalyst(ctx);
  const days = await findPeriod(ctx, input);
  const unit = await findChoice(ctx, 'unit', input.unitId);
  const location = await findChoice(ctx, 'location', input.locationId);
  const group = await findChoice(ctx, 'group', input.groupId);
  const narrowings = [
    unit && sql`person.unit_id in ${unitsWithin([unit.id])}`,
    location && sql`person.location_id in ${locationsWithin(location.id)}`,
    group && sql`person.id in ${membersOf([group.id])}`,
  ].filter((condition) => condition !== null);

  const population = await findPopulation(
    ctx,
    sql.join([isReadable(ctx), ...narrowings], sql` and `),
  );
  const isLimited = !seesEveryone(ctx);
  if (!isLimited && narrowings.length === 0) population.isIn[0] = 1;
  return { ctx, ...days, population, isLimited, chosen: { unit, location, group } };
}

/** Anyone can start a group, so its leaders learn only of what was put before that group, and nothing that a member keeps private. */
async function openGroup(
  ctx: UserContext,
  input: AnalyticsFilters & { groupId: number },
): Promise<View> {
  const group = await findLedGroup(ctx, input.groupId);
  const days = await findPeriod(ctx, input);
  const population = await findPopulation(ctx, sql`person.id in ${membersOf([group.id])}`);
  const assignees = population.isIn.slice();
  for (const id of await idsFrom(ctx.db, sql`select person_id from private_learners`))
    population.isIn[id] = 0;

  const items = {
    card: await idsFrom(ctx.db, sql`select card_id from card_shares where group_id = ${group.id}`),
    assignment: await idsFrom(
      ctx.db,
      sql`select assignment_id from assignment_groups where group_id = ${group.id}`,
    ),
  };
  return {
    ctx,
    ...days,
    population,
    assignees,
    items,
    isLimited: false,
    chosen: { unit: null, location: null, group },
  };
}

export const inOrganisation =
  <Input extends AnalyticsFilters, Output>(read: (view: View, input: Input) => Promise<Output>) =>
  async (ctx: UserContext, input: Input) =>
    read(await openOrganisation(ctx, input), input);

export const inGroup =
  <Input extends AnalyticsFilters, Output>(read: (view: View, input: Input) => Promise<Output>) =>
  async (ctx: UserContext, input: Input & { groupId: number }) =>
    read(await openGroup(ctx, input), input);
