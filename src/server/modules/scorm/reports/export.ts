import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/scorm-results.ts';
import { recordAudit } from '#modules/audit/api.ts';
import type { Context } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { writeCsv, type CsvRow } from '#platform/tabular/write-csv.ts';
import { answerColumns, inWords } from './answers.ts';
import { findEditableCourse, selectAttempts } from './attempts.ts';

const batchSize = 500;

async function* attemptBatches(ctx: Context, cardId: number) {
  for (let after = 0; ;) {
    const batch = await selectAttempts(ctx, cardId)
      .select('person.employeeId')
      .where('attempt.id', '>', after)
      .orderBy('attempt.id')
      .limit(batchSize)
      .execute();
    const last = batch.at(-1);
    if (!last) return;
    yield batch;
    after = last.id;
  }
}

async function* attemptRows(ctx: Context, cardId: number): AsyncGenerator<CsvRow[]> {
  for await (const batch of attemptBatches(ctx, cardId)) {
    yield batch.map((row) => [
      row.employeeId,
      row.name,
      row.number,
      row.cardVersion,
      row.status,
      row.completion,
      row.success,
      row.score,
      row.seconds,
      row.startedAt.toISOString(),
      row.savedAt.toISOString(),
    ]);
  }
}

async function* answerRows(ctx: Context, cardId: number): AsyncGenerator<CsvRow[]> {
  for await (const batch of attemptBatches(ctx, cardId)) {
    const attempts = new Map(batch.map((attempt) => [attempt.id, attempt]));
    const answers = await ctx.db
      .selectFrom('scormAnswers as answer')
      .select(['attemptId', ...answerColumns])
      .where(isAnyOf('attemptId', [...attempts.keys()]))
      .orderBy(sql`attempt_id, item, round, position`)
      .execute();
    yield answers.map((row) => {
      const { employeeId = null, name = '', number = 0 } = attempts.get(row.attemptId) ?? {};
      const { round, question, response, expected, result } = inWords(row);
      return [employeeId, name, number, round, question, response, expected, result];
    });
  }
}

const sheets = {
  attempts: {
    columns: 'card_version status completion success score seconds started_at saved_at',
    rows: attemptRows,
  },
  answers: { columns: 'try question response correct_response result', rows: answerRows },
};

export async function exportScormAttempts(
  ctx: Context,
  { id, rows: kind }: CheckedInput<typeof contract.exportScormAttempts>,
) {
  const { slug } = await findEditableCourse(ctx, id);
  await recordAudit(ctx, 'scorm.exported', { details: { cardId: id, rows: kind } });
  const { columns, rows } = sheets[kind];
  const header = ['employee_id', 'name', 'attempt', ...columns.split(' ')];
  return { fileName: `${slug}-${kind}.csv`, content: writeCsv(header, rows(ctx, id)) };
}
