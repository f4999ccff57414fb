import { sql } from 'kysely';
import { recordPastEvidence } from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';
import { idsFrom, inputRows, isAnyOf } from '#platform/db/sql.ts';
import { completionsImported, enrolmentsEnded } from './events.ts';
import { lockLearningIn } from './locks.ts';

export interface PastCompletion {
  personId: number;
  cardId: number;
  completedAt: Date;
  score: number | null;
  creditMinutes: number;
  /** Once this has passed, it is only history. */
  expiresAt: Date | null;
}

/** Nobody can be taking a record-only card, so it needs no lock. */
export async function lockForPastCompletions(ctx: Context, cardIds: number[]): Promise<void> {
  const ids = await idsFrom(
    ctx.db,
    sql`select id from cards where ${isAnyOf('id', cardIds)} and not is_record_only order by id`,
  );
  for (const id of ids) await lockLearningIn(ctx, id);
}

/**
 * Records training that was done elsewhere, past every gate, with the same few statements for any number. Each takes its place among
 * the person's cycles by its date. Call it in a transaction. It returns the completions' ids, in the order given.
 */
export async function recordPastCompletions(
  ctx: Context,
  source: 'imported' | 'by_hand',
  given: PastCompletion[],
): Promise<number[]> {
  await lockForPastCompletions(ctx, [...new Set(given.map(({ cardId }) => cardId))]);
  await plan(ctx, given);

  const enrolmentIds = await idsFrom(
    ctx.db,
    sql`update enrolments set is_current = false from past where id = past.current_id and past.is_current returning id`,
  );
  if (enrolmentIds.length > 0) await enrolmentsEnded.publish(ctx, { enrolmentIds });
  await append(ctx, source);
  await askToRetake(ctx);
  await recordPastEvidence(
    ctx,
    'content',
    sql`select person_id, skill_id, level, card_id, title, completed_at, expires_at
      from past join card_skills using (card_id) join cards on cards.id = card_id where is_newest`,
  );

  const { rows } = await sql<{
    completionId: number;
    personId: number;
    cardId: number;
    isCurrent: boolean;
  }>`select completion_id, person_id, card_id, is_current from past order by position`.execute(
    ctx.db,
  );
  await sql`drop table past`.execute(ctx.db);
  await completionsImported.publish(ctx, { completions: rows });
  return rows.map(({ completionId }) => completionId);
}

/**
 * Fills the table `past`. A completion becomes current if it is the person's newest, still holds, and does not end a
 * retake that began after it, or a result that was earned later and waits at a gate. Its time is often only a day, hence the margin.
 */
async function plan(ctx: Context, given: PastCompletion[]): Promise<void> {
  await sql`
    create temporary table past (
      position int, person_id bigint, card_id bigint, completed_at timestamptz, score numeric, credit_minutes int, expires_at timestamptz,
      enrolment_id bigint, completion_id bigint, current_id bigint, is_newest boolean, is_outdated boolean, is_current boolean
    ) on commit drop
  `.execute(ctx.db);

  const input = inputRows(
    given.map((completion, position) => ({ ...completion, position })),
    {
      position: 'int',
      personId: 'bigint',
      cardId: 'bigint',
      completedAt: 'timestamptz',
      score: 'numeric',
      creditMinutes: 'int',
      expiresAt: 'timestamptz',
    },
  );
  await sql`
    with sequences as materialized (
      select pg_get_serial_sequence('enrolments', 'id')::regclass as enrolments, pg_get_serial_sequence('completions', 'id')::regclass as completions
    ),
    judged as (
      select input.*, own.current_id,
        row_number() over (partition by input.card_id, input.person_id order by input.completed_at desc) = 1
          and input.completed_at > coalesce(own.newest_at, '-infinity') as is_newest,
        coalesce(retraining.published_at > input.completed_at, false) as is_outdated,
        not cards.is_record_only and coalesce(input.expires_at > ${ctx.clock.now()}, true)
          and not coalesce(own.newest_at is not null and own.begun_at > input.completed_at, false)
          and not coalesce(own.held_at > input.completed_at + interval '24 hours', false) as holds
      from ${input}
      join cards on cards.id = input.card_id
      cross join lateral (
        select max(published_at) as published_at from card_versions where card_id = input.card_id and change = 'retraining'
      ) retraining
      cross join lateral (
        select max(completed_at) as newest_at, max(id) filter (where is_current) as current_id,
          max(started_at) filter (where is_current and completed_at is null) as begun_at,
          max(finished_at) filter (where is_current and held_result is not null) as held_at
        from enrolments where person_id = input.person_id and card_id = input.card_id
      ) own
      order by input.completed_at
    )
    insert into past
    select position, person_id, card_id, completed_at, score, credit_minutes, expires_at,
      nextval(sequences.enrolments), nextval(sequences.completions), current_id, is_newest, is_outdated, is_newest and holds and not is_outdated
    from judged, sequences
  `.execute(ctx.db);
  await sql`analyze past (person_id, card_id, is_current)`.execute(ctx.db);
}

/**
 * Each person's old and new enrolments in each card, with the `place` that each should have. The current one is last.
 * `offset 0` keeps it a look-up, where the planner would read every enrolment for each batch.
 */
const cycles = sql`(
  select id, old_cycle, row_number() over (partition by person_id, card_id order by is_current, ended_at, old_cycle, id) as place
  from (
    select id, person_id, card_id, is_current, coalesce(completed_at, started_at) as ended_at, abs(cycle) as old_cycle
    from (select distinct person_id as taker_id, card_id as taken_id from past) pair,
      lateral (select * from enrolments where person_id = taker_id and card_id = taken_id offset 0) own
    union all select enrolment_id, person_id, card_id, is_current, completed_at, null from past
  ) taken
) cycles`;

async function append(ctx: Context, source: string): Promise<void> {
  // A cycle's number is unique at every moment, so those that must move first step aside, below zero.
  const movedIds = await idsFrom(
    ctx.db,
    sql`update enrolments set cycle = -place from ${cycles} where cycles.id = enrolments.id and old_cycle <> place returning enrolments.id`,
  );
  await sql`
    insert into enrolments (id, person_id, card_id, cycle, is_current, replaced_id, started_at, active_at, completed_at, expires_at)
    overriding system value
    select enrolment_id, person_id, card_id, place, is_current, case when is_current then current_id end,
      completed_at, completed_at, completed_at, expires_at
    from past join ${cycles} on cycles.id = enrolment_id
  `.execute(ctx.db);
  await sql`update enrolments set cycle = -cycle where ${isAnyOf('id', movedIds)}`.execute(ctx.db);

  // It is of the version that learners had on its date, or else of the first.
  await sql`
    insert into completions (id, enrolment_id, person_id, card_id, card_version, completed_at, recorded_at, score, credit_minutes, source)
    overriding system value
    select completion_id, enrolment_id, person_id, card_id,
      (select coalesce(max(version), 1) from card_versions where card_id = past.card_id and published_at <= completed_at),
      completed_at, ${ctx.clock.now()}, score, credit_minutes, ${source}
    from past
  `.execute(ctx.db);
}

/** Leaves people as the retraining would have, had their completion been here by then. */
async function askToRetake(ctx: Context): Promise<void> {
  const now = ctx.clock.now();
  await sql`
    insert into enrolments (person_id, card_id, cycle, started_at, active_at, outdated_completion_at)
    select person_id, card_id, (select max(cycle) + 1 from enrolments where person_id = past.person_id and card_id = past.card_id),
      (select max(published_at) from card_versions where card_id = past.card_id and change = 'retraining'), ${now}, completed_at
    from past where is_newest and is_outdated
    on conflict (person_id, card_id) where is_current do update set outdated_completion_at = excluded.outdated_completion_at
  `.execute(ctx.db);
}
