import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/quizzes.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { findEditableCard } from '#modules/content/api.ts';
import { inBatches } from '#platform/batches.ts';
import type { Context } from '#platform/context.ts';
import { byName, pageFrom } from '#platform/db/sql.ts';
import { writeCsv } from '#platform/tabular/write-csv.ts';
import { matchesSearch } from '#platform/text-search.ts';
import type { AssessmentStatus } from '#rules/quiz.ts';
import { quizIn } from './kind.ts';

export const findEditableQuiz = (ctx: Context, reference: number | string) =>
  findEditableCard(ctx, reference, 'quiz');

const status = sql<AssessmentStatus>`case
  when latest.id is null then 'registered' else coalesce(latest.outcome, 'in_progress')
end`;
const bestScore = sql<
  number | null
>`(select max(score) from quiz_attempts where enrolment_id = enrolment.id)`;

/** Current enrolments, each with its latest attempt. */
const selectTakers = (ctx: Context, cardId: number) =>
  ctx.db
    .selectFrom('enrolments as enrolment')
    .innerJoin('people as person', 'person.id', 'enrolment.personId')
    .leftJoin('quizAttempts as latest', (join) =>
      join.onRef('latest.enrolmentId', '=', 'enrolment.id').on(
        sql<boolean>`not exists (
          select from quiz_attempts later where later.enrolment_id = latest.enrolment_id and later.number > latest.number)`,
      ),
    )
    .where('enrolment.cardId', '=', cardId)
    .where('enrolment.isCurrent', '=', true);

export async function getQuizResults(ctx: Context, { id: reference }: { id: string }) {
  const card = await findEditableQuiz(ctx, reference);
  const groups = await ctx.db
    .selectFrom(
      selectTakers(ctx, card.id)
        .select([status.as('status'), bestScore.as('best')])
        .as('taker'),
    )
    .select([
      'status',
      sql<number>`count(*)`.as('people'),
      sql<number>`sum(count(best)) over ()::int`.as('scored'),
      sql<number>`sum(sum(best)) over ()`.as('scores'),
    ])
    .groupBy('status')
    .execute();
  const counts = { registered: 0, in_progress: 0, completed: 0, passed: 0, failed: 0 };
  for (const group of groups) counts[group.status] = group.people;
  const { scored, scores } = groups[0] ?? { scored: 0, scores: 0 };

  // Later attempts would count the people who struggle several times over.
  const { rows } = await sql<{ id: string; asked: number; missed: number }>`
    select question.id, count(*) as asked, count(*) filter (where question.id = any(missed_ids)) as missed
    from enrolments join quiz_attempts on enrolment_id = enrolments.id, unnest(asked_ids) as question (id)
    where card_id = ${card.id} and is_current and number = 1 and quiz_attempts.finished_at is not null
    group by question.id
  `.execute(ctx.db);
  const questions = quizIn(card.parts).questions.map(({ id, text }, index) => {
    const { asked = 0, missed = 0 } = rows.find((row) => row.id === id) ?? {};
    return { number: index + 1, text, asked, missed };
  });

  return {
    card,
    counts,
    averageScore: scored > 0 ? scores / scored : null,
    questions: questions.toSorted((a, b) => b.missed / (b.asked || 1) - a.missed / (a.asked || 1)),
  };
}

const orders = {
  recent: sql`enrolment.active_at desc`,
  name: byName('person.name'),
  score: sql`${bestScore} nulls last`,
};

export async function listQuizTakers(
  ctx: Context,
  { id, q, status: wanted, sort, ...paging }: CheckedInput<typeof contract.listQuizTakers>,
) {
  const { parts, isLive } = await findEditableQuiz(ctx, id);
  let query = selectTakers(ctx, id)
    .select(['person.id', 'person.name', 'person.jobTitle', 'enrolment.activeAt'])
    .select([
      status.as('status'),
      bestScore.as('bestScore'),
      sql<contract.QuizTaker['attempts']>`(
        select coalesce(json_agg(json_build_object(
          'id', id, 'number', number, 'finished_at', finished_at, 'score', score, 'outcome', outcome
        ) order by number), '[]')
        from quiz_attempts where enrolment_id = enrolment.id and finished_at is not null
      )`.as('attempts'),
      sql<
        boolean | null
      >`latest.outcome = 'failed' and latest.number >= ${quizIn(parts).maxAttempts}
        and not exists (select from quiz_grants where enrolment_id = enrolment.id and number > latest.number)`.as(
        'isOutOfAttempts',
      ),
    ])
    .where(matchesSearch('person.search', q));
  if (wanted) query = query.where(status, '=', wanted);

  const { items, total } = await pageFrom(query.orderBy(orders[sort]).orderBy('person.id'), paging);
  return {
    total,
    items: items.map((taker) => ({
      ...taker,
      actions: taker.isOutOfAttempts && isLive ? ['grant' as const] : [],
    })),
  };
}

export async function exportQuizTakers(ctx: Context, { id }: { id: number }) {
  const { slug } = await findEditableQuiz(ctx, id);
  const takers = await selectTakers(ctx, id)
    .select(['person.name', 'person.jobTitle', 'latest.number', 'enrolment.completedAt'])
    .select([status.as('status'), bestScore.as('bestScore')])
    .orderBy(orders.name)
    .orderBy('person.id')
    .execute();
  await recordAudit(ctx, 'quiz.exported', { details: { cardId: id, people: takers.length } });

  const header = ['name', 'job_title', 'status', 'best_score', 'attempts', 'completed_at'];
  const rows = takers.map((taker) => [
    taker.name,
    taker.jobTitle,
    taker.status,
    taker.bestScore,
    taker.number ?? 0,
    taker.completedAt?.toISOString() ?? null,
  ]);
  return { fileName: `${slug}-results.csv`, content: writeCsv(header, inBatches(rows, 2000)) };
}
