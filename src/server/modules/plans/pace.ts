import { sql } from 'kysely';
import { findTimeZone } from '#modules/people/api.ts';
import { fromNow, today } from '#platform/clock.ts';
import type { Context } from '#platform/context.ts';
import { addDays } from '#rules/days.ts';
import type { Opened } from './open-plan.ts';
import { minutesOf } from './planned-cards.ts';

const weeksMeasured = 12;
/** A record thinner than this says little about what someone can do once they have a plan. */
const leastMeasured = 30;
const usualMinutes = 120;

async function findPace(ctx: Context, { personId, weeklyMinutes }: Opened['row']) {
  if (weeklyMinutes) return { weeklyMinutes, source: 'chosen' } as const;
  const { rows } = await sql<{ minutes: number }>`
    select coalesce(sum(${minutesOf}), 0)::int as minutes from standing_completions join cards card on card.id = card_id
    where person_id = ${personId} and completed_at > ${fromNow(ctx.clock, -7 * weeksMeasured, 'days')}
      -- A whole would count its parts again.
      and card.course_id is null and card.card_type not in ('pathways', 'journey')
  `.execute(ctx.db);
  const measured = Math.round((rows[0]?.minutes ?? 0) / weeksMeasured / 15) * 15;
  return measured >= leastMeasured
    ? ({ weeklyMinutes: measured, source: 'measured' } as const)
    : ({ weeklyMinutes: usualMinutes, source: 'usual' } as const);
}

/** The owner's weekly pace, and the day on which they would have got through these minutes. */
export async function forecast(ctx: Context, row: Opened['row'], minutesLeft: number) {
  const pace = await findPace(ctx, row);
  const day = today(ctx.clock, await findTimeZone(ctx, row.personId));
  const days = Math.min(Math.ceil((7 * minutesLeft) / pace.weeklyMinutes), 36_500);
  return { pace, minutesLeft, likelyFinish: minutesLeft > 0 ? addDays(day, days) : null };
}
