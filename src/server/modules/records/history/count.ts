import { sql } from 'kysely';
import type { HistorySummary, HistoryTotals } from '#contract/history-import.ts';
import type { Context } from '#platform/context.ts';
import { inputRows } from '#platform/db/sql.ts';
import { historyOutcomes } from '#rules/history-import.ts';

/** An import's rows as `staged`, each with its `course`, and its `card` if it has one. */
export const stagedRows = (importId: number) => sql`
  history_import_rows staged
  join history_import_courses course on course.import_id = staged.import_id and course.course = staged.course and staged.import_id = ${importId}
  left join cards card on card.id = course.card_id
`;

export const stagedMinutes = sql<number>`coalesce(staged.credit_minutes, case when staged.person_id = card.author_id then 0 else course.usual_minutes end)`;

const isNear = (column: string) =>
  sql`abs(extract(epoch from ${sql.ref(column)} - staged.completed_at)) < ${sql.lit(12 * 3600)}`;

/**
 * Whether a staged row was imported before, even to another card or since voided, or Trellis has that day's completion from
 * elsewhere. `offset 0` keeps each a look-up: the planner would otherwise read a whole table for every batch.
 */
export const isRecorded = sql<boolean>`(course.card_id is not null and exists (
  select from completion_origins where card_id = course.card_id and person_id = staged.person_id and day = staged.day offset 0
) or exists (
  select from completion_origins
  where course_name_id = (select id from course_names where key = course.key) and person_id = staged.person_id and day = staged.day offset 0
) or exists (
  select from completions original left join standing_completions standing using (id)
  where original.card_id = course.card_id and original.person_id = staged.person_id and (
    original.completed_at = staged.completed_at
    or original.source <> 'imported' and ${isNear('original.completedAt')}
    or standing.is_corrected and ${isNear('standing.completedAt')}
  ) offset 0
))`;

/** Gives each usable row its outcome. Of a day's repeats, the best score is kept. */
export async function classifyRows(ctx: Context, importId: number): Promise<void> {
  await sql`
    with placed as (
      select staged.row, row_number() over (
        partition by course.card_id, case when course.card_id is null then course.match || course.name_key end collate "C", staged.person_id, staged.day
        order by staged.score desc nulls last, staged.row
      ) as place,
      course.match, staged.outcome as before, ${isRecorded} as is_recorded
      from ${stagedRows(importId)} where staged.note is null
    ),
    judged as (
      select row, before, case
        when match = 'left_out' then 'skipped'
        when match = 'ambiguous' then 'rejected'
        when place > 1 then 'repeated'
        when is_recorded then 'known'
        else 'new'
      end as outcome
      from placed
    )
    update history_import_rows staged set outcome = judged.outcome
    from judged where staged.import_id = ${importId} and staged.row = judged.row and judged.outcome <> before
  `.execute(ctx.db);
}

/** Stores each course's totals, and returns the rest. */
export async function countTotals(ctx: Context, importId: number): Promise<HistorySummary> {
  const counts = historyOutcomes.map(
    (outcome) => sql`${sql.lit(outcome)}, count(*) filter (where outcome = ${sql.lit(outcome)})`,
  );
  const { rows } = await sql<{
    course: number | null;
    year: number | null;
    isYear: boolean;
    totals: HistoryTotals;
  }>`
    select course, year, grouping(year) = 0 as is_year, json_build_object(
      'rows', count(*), ${sql.join(counts)},
      'people', count(distinct person_id) filter (where counts),
      'minutes', coalesce(sum(minutes) filter (where counts), 0)
    ) as totals
    from (
      select staged.course, extract(year from staged.day)::int as year, outcome, staged.person_id,
        outcome in ('new', 'known') as counts, ${stagedMinutes} as minutes
      from ${stagedRows(importId)}
    ) counted
    group by grouping sets ((), course, year)
    order by grouping(course, year) desc, year desc nulls last
  `.execute(ctx.db);

  const byCourse = rows.filter(({ course }) => course !== null);
  const courses = await sql<{ match: string; isRecordOnly: boolean; isNamed: boolean }>`
    update history_import_courses course set totals = input.totals
    from ${inputRows(byCourse, { course: 'int', totals: 'jsonb' })}
    where import_id = ${importId} and course.course = input.course
    returning match, name_key <> '' as is_named,
      (input.totals ->> 'new')::int > 0 and coalesce((select is_record_only from cards where id = card_id), true) as is_record_only
  `.execute(ctx.db);

  const [all] = rows;
  if (!all) throw new Error('An empty grouping set always gives a row.');
  return {
    ...all.totals,
    years: rows.filter(({ isYear }) => isYear).map(({ year, totals }) => ({ year, ...totals })),
    courses: courses.rows.filter(({ isNamed }) => isNamed).length,
    recordOnly: courses.rows.filter(({ isRecordOnly }) => isRecordOnly).length,
    ambiguous: courses.rows.filter(({ match }) => match === 'ambiguous').length,
  };
}
