import { sql } from 'kysely';
import { recordAudit } from '#modules/audit/api.ts';
import { issueForImported } from '#modules/certificates/api.ts';
import { ensureRecordOnlyCards } from '#modules/content/api.ts';
import { recordPastCompletions, type PastCompletion } from '#modules/learning/api.ts';
import { orgTimeZone, readSetting } from '#modules/org/api.ts';
import { inBatches } from '#platform/batches.ts';
import { endOfDay } from '#platform/clock.ts';
import { transaction, type Context } from '#platform/context.ts';
import { analyse, inputRows, isAnyOf, jsonb } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';
import { remembering } from '#platform/remembering.ts';
import { lockPastRecords } from '../locks.ts';
import { countTotals, isRecorded, stagedMinutes, stagedRows } from './count.ts';
import { courseName } from './match-courses.ts';
import type { OnProgress } from './preview.ts';
import { findImport, moveOn, report } from './read-import.ts';

/** Those who are taking a batch's card wait for it. */
const batchSize = 2500;

/** Marks a previewed import as applying. `runApply` does the work. */
export function beginApply(outer: Context, id: number): Promise<void> {
  return transaction(outer, async (ctx) => {
    const { fileName } = await findImport(ctx, id);
    const { requestedBy } = await moveOn(ctx, id, ['ready'], { state: 'applying' });
    // The preview rejected the own rows of whoever asked for it.
    if (requestedBy !== ctx.actor.id) throw new Problem('importOfAnother');
    await recordAudit(ctx, 'history.import_begun', {
      details: { importId: id },
      personal: { file: fileName },
    });
  });
}

/** Records the new rows a batch at a time, and tells nobody. Run again, it carries on where it stopped. */
export async function runApply(outer: Context, id: number, onProgress?: OnProgress): Promise<void> {
  const ctx = { ...outer, isSilent: true };
  const record = await findImport(ctx, id);
  if (record.state !== 'applying') return;

  await transaction(ctx, (trx) => settleCards(trx, id));
  const endOf = remembering(endOfDay);
  let done = 0;
  for (const batch of await planBatches(ctx, id)) {
    await transaction(ctx, (trx) => applyBatch(trx, id, batch, endOf));
    done += batch.rows.length;
    const progress = Math.floor((99 * done) / Math.max(done, record.summary?.new ?? 0));
    onProgress?.(progress);
    await report(ctx, record, { progress });
  }
  if (done > batchSize) await analyse(ctx.db, 'enrolments', 'completions', 'completionOrigins');

  await transaction(ctx, async (trx) => {
    // Something else recorded these after the preview.
    await sql`
      update history_import_rows staged set outcome = 'known' where import_id = ${id} and outcome = 'new'
        and not exists (select from completion_origins where import_id = ${id} and row = staged.row)
    `.execute(trx.db);
    const summary = await countTotals(trx, id);
    const finished = {
      state: 'done',
      progress: 100,
      run: record.run + 1,
      summary: jsonb(summary),
    } as const;
    if (!(await report(trx, record, finished))) return;
    const { rows, new: created, known, repeated, skipped, rejected, people } = summary;
    await recordAudit(trx, 'history.imported', {
      details: { importId: id, rows, created, known, repeated, skipped, rejected, people },
      personal: { file: record.fileName },
    });
  });
}

/** Makes the record-only cards, and remembers each course's card for later files. */
async function settleCards(ctx: Context, id: number): Promise<void> {
  const hasRows = sql<boolean>`(totals ->> 'new')::int + (totals ->> 'known')::int > 0`;
  const unmatched = await ctx.db
    .selectFrom('historyImportCourses')
    .select(['course', 'code', 'title', 'nameKey'])
    .where((eb) => eb.and({ importId: id, match: 'record_only' }))
    .where(sql<boolean>`card_id is null and (totals ->> 'new')::int > 0`)
    .orderBy('course')
    .execute();
  // A card must have an author, and the command line is nobody.
  const { firstId } = await ctx.db
    .selectFrom('people')
    .select(sql<number>`min(id)`.as('firstId'))
    .executeTakeFirstOrThrow();
  const cardIds = await ensureRecordOnlyCards(
    ctx,
    unmatched.map(courseName),
    ctx.actor.id ?? firstId,
  );

  const made = unmatched.map(({ course, nameKey }) => ({ course, cardId: cardIds.get(nameKey) }));
  await sql`
    update history_import_courses course set card_id = input.card_id from ${inputRows(made, { course: 'int', cardId: 'bigint' })}
    where import_id = ${id} and course.course = input.course
  `.execute(ctx.db);
  await sql`
    insert into course_names (key, card_id)
    select key, card_id from history_import_courses where import_id = ${id} and card_id is not null and ${hasRows} order by key
    on conflict (key) do update set card_id = excluded.card_id
  `.execute(ctx.db);
}

interface Batch {
  /** Null for record-only cards, which nobody is taking and so can share a batch. */
  cardId: number | null;
  rows: number[];
}

/** Each person's newest completion comes first, so that an older one is never current in between. */
async function planBatches(ctx: Context, id: number): Promise<Batch[]> {
  const { rows: groups } = await sql<Batch>`
    select case when not card.is_record_only then card.id end as card_id,
      json_agg(staged.row order by card.id, staged.person_id, staged.completed_at desc) as rows
    from ${stagedRows(id)} where outcome = 'new' group by 1 order by 1
  `.execute(ctx.db);
  return groups.flatMap(({ cardId, rows }) =>
    inBatches(rows, batchSize).map((some) => ({ cardId, rows: some })),
  );
}

async function applyBatch(
  ctx: Context,
  id: number,
  { cardId, rows }: Batch,
  endOf: typeof endOfDay,
) {
  await lockPastRecords(ctx, cardId ? [cardId] : []);
  const { rows: wanted } = await sql<
    Omit<PastCompletion, 'expiresAt'> & { row: number; expiresOn: string | null; timeZone: string }
  >`
    select staged.row, staged.person_id, course.card_id, staged.completed_at, staged.score::float8, staged.expires_on,
      ${stagedMinutes} as credit_minutes, coalesce(people.time_zone, ${await readSetting(ctx, orgTimeZone)}) as time_zone
    from ${stagedRows(id)} join people on people.id = staged.person_id
    where ${isAnyOf('staged.row', rows)} and not ${isRecorded}
  `.execute(ctx.db);
  if (wanted.length === 0) return;

  const completionIds = await recordPastCompletions(
    ctx,
    'imported',
    wanted.map((row) => ({
      ...row,
      expiresAt: row.expiresOn ? endOf(row.expiresOn, row.timeZone) : null,
    })),
  );
  const input = inputRows(
    wanted.map(({ row, expiresOn }, index) => ({
      row,
      expiresOn,
      completionId: completionIds[index],
    })),
    { row: 'int', completionId: 'bigint', expiresOn: 'date' },
  );
  await sql`
    insert into completion_origins (completion_id, recorded_by, import_id, row, person_id, card_id, course_name_id, day)
    select input.completion_id, ${ctx.actor.id}, ${id}, staged.row, staged.person_id, course.card_id, course_names.id, staged.day
    from ${stagedRows(id)} join ${input} on input.row = staged.row join course_names on course_names.key = course.key
    where ${isAnyOf('staged.row', rows)}
  `.execute(ctx.db);
  await issueForImported(ctx, sql`(select * from ${input})`);
}
