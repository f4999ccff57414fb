import { sql } from 'kysely';

/** SCORM 2004 joins the parts of a response with `[,]`, `[.]` and `[:]`, and may put a language before a text. */
export const readable = (text: string | null | undefined) =>
  (text ?? '')
    .replaceAll(/\{(lang|case_matters|order_matters)=[^{}]{0,40}\}/g, '')
    .replaceAll('[,]', ', ')
    .replaceAll('[.]', ' → ')
    .replaceAll('[:]', '–');

/** Of `scorm_answers as answer`, in either version's words. */
export const answer = {
  id: sql<string>`coalesce(answer.fields ->> 'id', answer.position::text)`,
  question: sql<string>`coalesce(nullif(answer.fields ->> 'description', ''), answer.fields ->> 'id', '')`,
  response: sql<string>`coalesce(answer.fields ->> 'learner_response', answer.fields ->> 'student_response', '')`,
  expected: sql<string>`coalesce(answer.fields ->> 'correct_responses.0.pattern', '')`,
  result: sql<'correct' | 'incorrect' | 'unmarked'>`case
    when answer.fields ->> 'result' = 'correct' then 'correct'
    when answer.fields ->> 'result' in ('wrong', 'incorrect') then 'incorrect'
    else 'unmarked'
  end`,
};

export const answerColumns = [
  'answer.item',
  'answer.round',
  answer.question.as('question'),
  answer.response.as('response'),
  answer.expected.as('expected'),
  answer.result.as('result'),
] as const;

export const inWords = <Row extends Record<'question' | 'response' | 'expected', string>>(
  row: Row,
) => ({
  ...row,
  question: readable(row.question),
  response: readable(row.response),
  expected: readable(row.expected),
});
