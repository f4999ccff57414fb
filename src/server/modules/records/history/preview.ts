import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/history-import.ts';
import { personFinder } from '#modules/people/api.ts';
import { thisYear } from '#platform/clock.ts';
import { transaction, type Context } from '#platform/context.ts';
import { analyse, inputRows, jsonb, lock } from '#platform/db/sql.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import type { Table } from '#platform/tabular/read-table.ts';
import { historyCourses } from '#rules/history-import.ts';
import type { HistoryImportRecord } from '../tables.ts';
import { checkHistoryUses } from './column-names.ts';
import { classifyRows, countTotals } from './count.ts';
import { withTable } from './inspect-file.ts';
import { courseKey, matchChosen, stageCourses, type WrittenCourse } from './match-courses.ts';
import { findImport, moveOn, report } from './read-import.ts';
import { rowReader } from './read-row.ts';
import { survey } from './survey.ts';

export type OnProgress = (percent: number) => void;
type StagedRow = Omit<ReturnType<ReturnType<typeof rowReader>>, 'course'> & { course: number };

const stagedAtOnce = 2000;
/** The part of the progress bar that staging takes. Counting takes the rest. */
const stagingPercent = 85;

/** Stores the mapping and marks the import as previewing. `runPreview` does the work. */
export async function beginPreview(ctx: Context, id: number, options: contract.HistoryOptions) {
  const columns = (await findImport(ctx, id)).layout.columns.map(({ name }) => name);
  if (options.uses.length !== columns.length) throw invalidField('uses', 'invalid');
  checkHistoryUses(columns, options.uses);
  await moveOn(ctx, id, ['mapping', 'ready'], {
    state: 'previewing',
    options: jsonb(options),
    summary: null,
    requestedBy: ctx.actor.id,
  });
}

/** Reads the file, stages its rows and courses, and counts them. It changes nobody's record. */
export async function runPreview(ctx: Context, id: number, onProgress?: OnProgress) {
  // A job that was thought dead, and is run again, must not stage beside itself.
  const record = await ctx.db
    .updateTable('historyImports')
    .set({ run: sql<number>`run + 1` })
    .where((eb) => eb.and({ id, state: 'previewing' }))
    .returningAll()
    .executeTakeFirst();
  if (!record) return;

  await ctx.db.deleteFrom('historyImportRows').where('importId', '=', id).execute();
  await ctx.db.deleteFrom('historyImportCourses').where('importId', '=', id).execute();
  const courses = await withTable(ctx, record.fileId, record.layout.encoding, (table) =>
    stageRows(ctx, record, table, onProgress),
  );
  await transaction(ctx, async (trx) => {
    if (await report(trx, record, { progress: stagingPercent }))
      await stageCourses(trx, id, courses);
  });
  await analyse(ctx.db, 'historyImportRows', 'historyImportCourses');
  await count(ctx, record);
}

/** Returns the distinct courses, in the order of their numbers. */
async function stageRows(
  ctx: Context,
  record: HistoryImportRecord,
  table: Table,
  onProgress?: OnProgress,
) {
  const { options } = record;
  const surveyed = await survey(table, options, thisYear(ctx.clock, options.timeZone));
  const findPerson = await personFinder(ctx, { refusedId: ctx.actor.id });
  const read = rowReader({
    ...options,
    ...surveyed,
    findPerson,
    columns: table.columns,
    clock: ctx.clock,
  });

  const courses = new Map<string, WrittenCourse & { number: number }>();
  const batch: StagedRow[] = [];
  let done = 0;
  for await (const row of table.rows()) {
    const { course: written, ...values } = read(row);
    const key = courseKey(written);
    const course = courses.get(key) ?? { ...written, number: courses.size + 1 };
    if (courses.set(key, course).size > historyCourses)
      throw new Problem('tooManyCourses', { limit: historyCourses });

    done += 1;
    if (batch.push({ ...values, course: course.number }) < stagedAtOnce && done < surveyed.count)
      continue;
    const progress = Math.floor((stagingPercent * done) / surveyed.count);
    onProgress?.(progress);
    await transaction(ctx, async (trx) => {
      if (await report(trx, record, { progress })) await stage(trx, record.id, batch);
    });
    batch.length = 0;
  }
  return [...courses.values()];
}

async function stage(ctx: Context, id: number, rows: StagedRow[]): Promise<void> {
  const input = inputRows(rows, {
    row: 'int',
    course: 'int',
    outcome: 'text',
    note: 'jsonb',
    writtenPerson: 'text',
    personId: 'bigint',
    day: 'date',
    completedAt: 'timestamptz',
    score: 'numeric',
    creditMinutes: 'int',
    expiresOn: 'date',
  });
  await sql`
    insert into history_import_rows (import_id, row, course, outcome, note, written_person, person_id, day, completed_at, score, credit_minutes, expires_on)
    select ${id}, input.* from ${input}
  `.execute(ctx.db);
}

/** Takes turns with changes of match, so that the totals are those of the matches beside them. */
const lockCounts = (ctx: Context, id: number) => lock(ctx.db, `history counts ${id}`);

function count(outer: Context, record: HistoryImportRecord) {
  return transaction(outer, async (ctx) => {
    await lockCounts(ctx, record.id);
    if ((await findImport(ctx, record.id)).run !== record.run) return;
    await classifyRows(ctx, record.id);
    const summary = jsonb(await countTotals(ctx, record.id));
    await report(ctx, record, { state: 'ready', progress: 100, summary });
  });
}

/** Changes what a course is taken for, and marks the import as counting. `runCount` does the work. Call it in a transaction. */
export async function matchCourse(
  ctx: Context,
  { id, course, to }: CheckedInput<typeof contract.matchHistoryCourse>,
): Promise<void> {
  await lockCounts(ctx, id);
  const { nameKey } = found(
    await ctx.db
      .selectFrom('historyImportCourses')
      .select('nameKey')
      .where((eb) => eb.and({ importId: id, course }))
      .where('nameKey', '<>', '')
      .executeTakeFirst(),
  );
  const { requestedBy } = await moveOn(ctx, id, ['ready', 'counting'], { state: 'counting' });
  // Nobody else changes what someone is about to apply.
  if (requestedBy !== ctx.actor.id) throw new Problem('importOfAnother');
  await ctx.db
    .updateTable('historyImportCourses')
    .set(await matchChosen(ctx, nameKey, to))
    .where((eb) => eb.and({ importId: id, course }))
    .execute();
}

export async function runCount(ctx: Context, id: number): Promise<void> {
  const record = await findImport(ctx, id);
  if (record.state === 'counting') await count(ctx, record);
}
