import { sql, type RawBuilder } from 'kysely';
import { cardCompleted, completionCorrected } from '#modules/learning/api.ts';
import { orgTimeZone, readSetting } from '#modules/org/api.ts';
import { isAuthorsWork } from '#modules/social/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { inputRows, lock } from '#platform/db/sql.ts';
import type { Job } from '#platform/module.ts';
import { leaderboardPeriods, pointKinds, pointRules } from '#rules/leaderboard.ts';

const batchSize = 2000;

interface Pair {
  personId: number;
  cardId: number;
}

async function noteDue({ db }: Context, { personId, cardId }: Pair): Promise<void> {
  await db.insertInto('pointsDue').values({ personId, cardId }).execute();
}

/** They only leave a note. Counting at once would make everyone who completes a card wait on its writer's row. */
export const followCompletions = [
  cardCompleted.subscribe({ name: 'leaderboard.completed', inTransaction: true, run: noteDue }),
  completionCorrected.subscribe({
    name: 'leaderboard.corrected',
    inTransaction: true,
    run: noteDue,
  }),
];

const rules = sql.join(
  pointKinds.map((kind, place) => {
    const { points, mostInDay } = pointRules[kind];
    return sql`(${sql.join([kind, place, points, mostInDay].map((value) => sql.lit(value)))})`;
  }),
);

/** A subquery for what the person of a row earned on its day: each `kind`, with its `count` and its `points` after the limit. */
export function earnedOn(alias: string) {
  const row = sql.table(alias);
  return sql`(
    select kind, place, count, least(count, most) * worth as points
    from (
      select kind, count(*) from point_sources where person_id = ${row}.person_id and day = ${row}.day group by kind
      union all
      select 'taught', count(*) from point_sources where writer_id = ${row}.person_id and day = ${row}.day
    ) counted join (values ${rules}) rule (kind, place, worth, most) using (kind)
    where count > 0
  )`;
}

/** Returns the people and days whose points may have changed. */
async function replaceSources(ctx: Context, pairs: Pair[]) {
  const due = inputRows(pairs, { personId: 'bigint', cardId: 'bigint' });
  const run = (statement: RawBuilder<unknown>) =>
    sql<{ personId: number; day: string }>`
      with changed as (${statement} returning person_id, writer_id, day)
      select person_id, day from changed union select writer_id, day from changed where writer_id is not null
    `.execute(ctx.db);

  const before = await run(
    sql`delete from point_sources where (person_id, card_id) in (select person_id, card_id from ${due})`,
  );
  const after = await run(sql`
    insert into point_sources (person_id, card_id, writer_id, day, kind)
    select due.person_id, card.id, card.writer_id,
      (first.completed_at at time zone ${await readSetting(ctx, orgTimeZone)})::date,
      case when source = 'rolled_up' then 'finished' when source in ('passed', 'reviewed', 'attended') then 'passed' else 'completed' end
    from (select distinct person_id, card_id from ${due}) due
    join (
      select id, case when ${isAuthorsWork} then author_id end as writer_id
      from cards card where course_id is null and card_type <> 'poll'
    ) card on card.id = due.card_id and card.writer_id is distinct from due.person_id
    cross join lateral (
      select completed_at, source from standing_completions done
      where done.person_id = due.person_id and done.card_id = due.card_id and source not in ('imported', 'by_hand')
      order by done.id limit 1
    ) first
  `);
  return [...before.rows, ...after.rows];
}

async function recountDays({ db }: Context, days: { personId: number; day: string }[]) {
  await sql`
    with recounted as materialized (
      select person_id, day, (select coalesce(sum(points), 0) from ${earnedOn('touched')} earned) as points
      from (select distinct person_id, day from ${inputRows(days, { personId: 'bigint', day: 'date' })}) touched
    ), changed as (
      select recounted.*, recounted.points - coalesce(stored.points, 0) as gain
      from recounted left join point_days stored using (person_id, day)
      where recounted.points <> coalesce(stored.points, 0)
    ), saved as (
      insert into point_days (person_id, day, points) select person_id, day, points from changed
      on conflict (person_id, day) do update set points = excluded.points
    )
    insert into point_totals (period, starts_on, person_id, points)
    select period, case when period = 'all' then date '-infinity' else date_trunc(period, day::timestamp)::date end, person_id, sum(gain)
    from changed, unnest(${[...leaderboardPeriods]}::text[]) period group by 1, 2, 3
    on conflict (period, starts_on, person_id) do update set points = point_totals.points + excluded.points
  `.execute(db);
}

/** Works a batch out afresh from the completions, so a repeat changes nothing. Returns whether more may be due. */
function tallyBatch(outer: Context, personId?: number): Promise<boolean> {
  return transaction(outer, async (ctx) => {
    await lock(ctx.db, 'points');
    let batch = ctx.db.selectFrom('pointsDue').select('id').orderBy('id').limit(batchSize);
    if (personId) batch = batch.where('personId', '=', personId);
    const pairs = await ctx.db
      .deleteFrom('pointsDue')
      .where(sql<boolean>`id = any(array${batch})`)
      .returning(['personId', 'cardId'])
      .execute();
    if (pairs.length > 0) await recountDays(ctx, await replaceSources(ctx, pairs));
    return pairs.length === batchSize;
  });
}

export const tallyPoints: Job = {
  name: 'leaderboard.tally',
  schedule: '* * * * *',
  async run(ctx) {
    // A long backlog is left to the next runs, so that no job outlasts its lease.
    for (let batches = 0; batches < 50; batches++) if (!(await tallyBatch(ctx))) return;
  },
};

/** So that someone who has just completed a card sees its points at once. */
export async function tallyOwnPoints(ctx: UserContext): Promise<void> {
  const due = ctx.db.selectFrom('pointsDue').select('id').where('personId', '=', ctx.actor.id);
  if (await due.limit(1).executeTakeFirst()) await tallyBatch(ctx, ctx.actor.id);
}
