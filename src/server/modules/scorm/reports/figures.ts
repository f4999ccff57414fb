import { sql } from 'kysely';
import type { Context } from '#platform/context.ts';
import { limits } from '#rules/limits.ts';
import { scormIn } from '../kind.ts';
import { answer, readable } from './answers.ts';
import { attemptsAt, findEditableCourse, isCurrent, status } from './attempts.ts';

interface Question {
  text: string;
  answered: number;
  marked: number;
  missed: number;
  commonest: { response: string; people: number }[];
}

/** Later answers would count the people who struggle several times over. */
async function findQuestions(ctx: Context, cardId: number, fileId: number) {
  const latest = attemptsAt(ctx, cardId)
    .select(['attempt.id', 'enrolmentId'])
    .where('packageId', '=', sql<number>`(select id from scorm_packages where file_id = ${fileId})`)
    .where('enrolments.isCurrent', '=', true)
    .orderBy('attempt.id', 'desc')
    .limit(limits.scormAttemptsByQuestion);
  const { rows } = await sql<Question>`
    with first_answers as (
      select distinct on (enrolment_id, item, ${answer.id})
        item, ${answer.id} as id, ${answer.question} as text, ${answer.response} as response, ${answer.result} as result
      from ${latest} as latest join scorm_answers answer on attempt_id = latest.id
      order by enrolment_id, item, ${answer.id}, attempt_id, round, position
    ), responses as (
      select item, id, response, max(text) as text, count(*) as people,
        count(*) filter (where result <> 'unmarked') as marked, count(*) filter (where result = 'incorrect') as missed,
        row_number() over (partition by item, id order by count(*) desc, response) as place
      from first_answers group by item, id, response
    )
    select max(text) as text, sum(people)::int as answered, sum(marked)::int as marked, sum(missed)::int as missed,
      json_agg(json_build_object('response', response, 'people', people) order by place) filter (where place <= 3) as commonest
    from responses group by item, id
    order by sum(missed) / greatest(sum(marked), 1) desc, item, id limit ${limits.pageSize}
  `.execute(ctx.db);
  return rows.map((row) => ({
    ...row,
    text: readable(row.text),
    commonest: row.commonest.map((each) => ({ ...each, response: readable(each.response) })),
  }));
}

export async function getScormResults(ctx: Context, { id }: { id: string }) {
  const card = await findEditableCourse(ctx, id);
  const countOf = (name: string) => sql<number>`count(*) filter (where ${status} = ${name})`;
  const { averageScore, averageSeconds, inProgress, ...counts } = await attemptsAt(ctx, card.id)
    .select([
      countOf('in_progress').as('inProgress'),
      countOf('completed').as('completed'),
      countOf('passed').as('passed'),
      countOf('failed').as('failed'),
      sql<number | null>`avg(score)`.as('averageScore'),
      sql<number | null>`(avg(seconds) filter (where earned_at is not null))::float`.as(
        'averageSeconds',
      ),
    ])
    .where(isCurrent)
    .executeTakeFirstOrThrow();
  return {
    card,
    averageScore,
    averageSeconds,
    counts: { ...counts, in_progress: inProgress },
    questions: await findQuestions(ctx, card.id, scormIn(card.parts).fileId ?? 0),
  };
}
