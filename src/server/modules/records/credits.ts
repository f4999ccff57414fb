import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/records.ts';
import { isFeatureEnabled, orgTimeZone, readSetting } from '#modules/org/api.ts';
import { startOfYear, thisYear } from '#platform/clock.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { byName, inputRows, pageFrom, pageWithCount } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';
import { matchesSearch, matchesTitle } from '#platform/text-search.ts';
import { recentYears } from '#rules/records.ts';
import { isInTeam, openRecordOf, readsEveryRecord } from './policy.ts';
import { yearlyHours } from './settings.ts';

const findTarget = async (ctx: Context) => (await readSetting(ctx, yearlyHours)) * 60;

/** What each person earned in a year of their own zone, in the order asked. */
async function findTotals(
  ctx: Context,
  asked: { personId: number; year: number; timeZone: string }[],
) {
  const periods = asked.map(({ personId, year, timeZone }, position) => ({
    position,
    personId,
    startsAt: startOfYear(year, timeZone),
    endsAt: startOfYear(year + 1, timeZone),
  }));
  const { rows } = await sql<{ completions: number; creditMinutes: number }>`
    select earned.*
    from ${inputRows(periods, { position: 'int', personId: 'bigint', startsAt: 'timestamptz', endsAt: 'timestamptz' })},
    lateral (
      select count(*) as completions, coalesce(sum(credit_minutes), 0) as credit_minutes
      from standing_completions join cards on cards.id = card_id
      where person_id = input.person_id and completed_at >= starts_at and completed_at < ends_at and course_id is null
    ) earned
    order by position
  `.execute(ctx.db);
  return rows;
}

export async function getCredits(ctx: UserContext, { personId }: { personId: number }) {
  const { timeZone } = await openRecordOf(ctx, personId);
  const years = recentYears(thisYear(ctx.clock, timeZone));
  const totals = await findTotals(
    ctx,
    years.map((year) => ({ personId, year, timeZone })),
  );
  return {
    targetMinutes: await findTarget(ctx),
    years: years.map((year, index) => ({ year, minutes: totals[index]?.creditMinutes ?? 0 })),
  };
}

export async function listRecordHolders(
  ctx: UserContext,
  { people, q, ...paging }: CheckedInput<typeof contract.listRecordHolders>,
) {
  if (people === 'everyone' && !readsEveryRecord(ctx)) throw new Problem('forbidden');
  let query = ctx.db
    .selectFrom('people as person')
    .select(['id', 'name', 'jobTitle', 'email', 'timeZone', 'status'])
    .where(matchesSearch('search', q));
  if (people === 'team') query = query.where(isInTeam(ctx));
  if (q) query = query.orderBy(matchesTitle('search', q), 'desc');
  const { items, total } = await (people === 'team' ? pageWithCount : pageFrom)(
    query.orderBy(byName('name')).orderBy('id'),
    paging,
  );

  const orgZone = await readSetting(ctx, orgTimeZone);
  const year = thisYear(ctx.clock, orgZone);
  const totals = await findTotals(
    ctx,
    items.map(({ id, timeZone }) => ({ personId: id, year, timeZone: timeZone ?? orgZone })),
  );
  return {
    total,
    year,
    targetMinutes: (await isFeatureEnabled(ctx, 'learningCredits')) ? await findTarget(ctx) : null,
    items: items.map((person, index) => ({
      ...person,
      hasLeft: person.status === 'left',
      completions: totals[index]?.completions ?? 0,
      creditMinutes: totals[index]?.creditMinutes ?? 0,
    })),
  };
}
