import { sql, type RawBuilder } from 'kysely';
import type { Context } from '#platform/context.ts';
import { judge, type Tally } from '#rules/outlines.ts';
import { lastEarned, momentOf } from './earlier-work.ts';
import { isAvailableTo } from './nesting.ts';

interface Row extends Tally {
  enrolmentId: number;
  personId: number;
  cardId: number;
  storedPercent: number;
  isLive: boolean;
}

/** How the unfinished enrolments in outlines stand, among the rows of `enrolments as whole` that meet a condition. */
export async function findTallies(ctx: Context, condition: RawBuilder<unknown>) {
  const { rows } = await sql<Row>`
    select whole.id as enrolment_id, whole.person_id, whole.card_id, whole.percent as stored_percent,
      own.status = 'published' as is_live, (own.parts -> 'outline' ->> 'leastScore')::integer as least_score, tally.*
    from enrolments whole
    join cards own on own.id = whole.card_id and own.parts ? 'outline'
    cross join lateral (select ${lastEarned('own', sql`whole.person_id`)} as moment offset 0) earlier
    cross join lateral (
      select count(*) filter (where is_required) as required,
        count(*) filter (where is_required and is_done) as done,
        coalesce(bool_or(is_done), false) as has_done_any,
        (avg(score) filter (where is_required and is_done))::float8 as average_score
      from (
        select not item.is_optional and ${isAvailableTo(sql`whole.person_id`)} as is_required,
          completion.moment > coalesce(earlier.moment, '{}') as is_done, completion.score
        from outline_items item
        join cards card on card.id = item.card_id
        left join lateral (
          select ${momentOf('completions')} as moment, standing.score
          from enrolments taken join completions on enrolment_id = taken.id join standing_completions standing on standing.id = completions.id
          where taken.person_id = whole.person_id and taken.card_id = item.card_id and taken.is_current
          limit 1
        ) completion on true
        where item.outline_id = whole.card_id
        offset 0
      ) items
    ) tally
    where whole.is_current and whole.completed_at is null and ${condition}
    order by whole.card_id
  `.execute(ctx.db);

  return rows.map((row) => {
    const { percent, isMet } = judge(row);
    return { ...row, percent, isMet, isEarned: isMet && row.isLive };
  });
}
