import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/gates.ts';
import { findEditableCard } from '#modules/content/api.ts';
import { inBatches } from '#platform/batches.ts';
import type { Context } from '#platform/context.ts';
import { pageFrom } from '#platform/db/sql.ts';
import { writeCsv } from '#platform/tabular/write-csv.ts';
import { highestRating } from '#rules/gates.ts';

const selectAnswers = ({ db }: Context, cardId: number) =>
  db.selectFrom('evaluationAnswers').where('cardId', '=', cardId);

export async function getEvaluation(ctx: Context, { id }: { id: number }) {
  const { evaluation } = (await findEditableCard(ctx, id)).terms.gates;
  const { responses } = await selectAnswers(ctx, id)
    .select(sql<number>`count(distinct response_id)`.as('responses'))
    .executeTakeFirstOrThrow();
  const tallies = await selectAnswers(ctx, id)
    .select(['questionId', 'rating', sql<number>`count(*)`.as('count')])
    .where('rating', 'is not', null)
    .groupBy(['questionId', 'rating'])
    .execute();

  const rated = evaluation?.questions.filter(({ kind }) => kind === 'rating') ?? [];
  const ratings = rated.map((question) => {
    const own = tallies.filter(({ questionId }) => questionId === question.id);
    const counts = Array.from(
      { length: highestRating },
      (_, index) => own.find(({ rating }) => rating === index + 1)?.count ?? 0,
    );
    const people = counts.reduce((sum, count) => sum + count, 0);
    const points = counts.reduce((sum, count, index) => sum + count * (index + 1), 0);
    return { ...question, counts, average: people > 0 ? points / people : null };
  });
  return { responses, ratings };
}

export async function listEvaluationComments(
  ctx: Context,
  { id, ...paging }: CheckedInput<typeof contract.listEvaluationComments>,
) {
  await findEditableCard(ctx, id);
  const query = selectAnswers(ctx, id)
    .select(['question', 'answeredOn', sql<string>`text`.as('text')])
    .where('text', 'is not', null);
  return pageFrom(
    query.orderBy('answeredOn', 'desc').orderBy('responseId').orderBy('position'),
    paging,
  );
}

export async function exportEvaluation(ctx: Context, { id }: { id: number }) {
  const { slug } = await findEditableCard(ctx, id);
  const answers = await selectAnswers(ctx, id)
    .select(['responseId', 'answeredOn', 'question', 'rating', 'text'])
    .orderBy('answeredOn')
    .orderBy('responseId')
    .orderBy('position')
    .execute();
  const header = ['response', 'answered_on', 'question', 'rating', 'text'];
  const rows = answers.map((one) => [
    one.responseId,
    one.answeredOn,
    one.question,
    one.rating,
    one.text,
  ]);
  return { fileName: `${slug}-evaluation.csv`, content: writeCsv(header, inBatches(rows, 2000)) };
}
