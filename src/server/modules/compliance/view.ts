import { sql } from 'kysely';
import type { When } from '#contract/compliance.ts';
import { orgTimeZone, readSetting } from '#modules/org/api.ts';
import { endOfDay, momentIn, today } from '#platform/clock.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { invalidField } from '#platform/problem.ts';
import { isUnhidden } from './policy.ts';

/** The day that a report is about, and how much it knows. Every query of one report is given the same, so they agree. */
export type View = Awaited<ReturnType<typeof openView>>;

export async function openView(ctx: UserContext, when: When) {
  const timeZone = when.timeZone ?? (await readSetting(ctx, orgTimeZone));
  const madeAt = ctx.clock.now();
  const thisDay = today(ctx.clock, timeZone);
  const { day = thisDay, reading } = when;
  if (day > thisDay) throw invalidField('day', 'dateInFuture');

  const moment = day === thisDay ? madeAt : new Date(endOfDay(day, timeZone).getTime() + 999);
  return {
    day,
    reading,
    timeZone,
    today: thisDay,
    madeAt,
    /** The day's last millisecond. */
    moment,
    /** Nothing that was recorded after it is used. */
    knownAt: reading === 'then' ? moment : madeAt,
    isUnhidden: await isUnhidden(ctx),
    ...(await findCycles(ctx, moment)),
  };
}

async function findCycles({ db }: Context, moment: Date) {
  // It is asked in two halves, each of which has an index.
  const recurs = sql`assignment_id = any(array(select id from assignments where schedule is not null))`;
  const { rows } = await sql<{
    id: number;
    timeZone: string;
    isFixed: boolean;
    countsFrom: string | null;
    cycle: number | null;
  }>`
    select id, time_zone, schedule -> 'isRolling' = 'false' as is_fixed, counts_from, cycle from assignments join (
      select assignment_id as id, counts_from, max(cycle) filter (where created_at <= ${moment}) as cycle from duties
      where (${recurs} and is_latest) or (${recurs} and not is_latest) group by assignment_id, counts_from
    ) opened using (id)
  `.execute(db);

  /** By assignment, the cycle that each fixed schedule had reached. */
  const cycles: Record<string, number> = {};
  /** By day and zone, the moment from which a completion counts. */
  const windows: Record<string, Date> = {};
  for (const { id, timeZone, isFixed, countsFrom, cycle } of rows) {
    if (isFixed) cycles[id] = Math.max(cycles[id] ?? 0, cycle ?? 0);
    if (countsFrom) windows[`${countsFrom} ${timeZone}`] ??= momentIn(timeZone, countsFrom);
  }
  return { cycles, windows };
}
