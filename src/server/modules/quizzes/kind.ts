import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { quizPart } from '#contract/assessment-parts.ts';
import type { CardParts } from '#contract/card-parts.ts';
import type { CardKind } from '#modules/content/api.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import { quizFaults } from '#rules/quiz-faults.ts';
import { countAsked, type Quiz } from '#rules/quiz.ts';

const minutesPerQuestion = 0.75;

export const quizIn = (parts: CardParts | undefined): Quiz => parts?.quiz ?? quizPart.parse({});

/** A missing id comes from the wording, so that a script that sends the same quiz again keeps its statistics. */
function withIds<Item extends { id: string; text: string }>(items: Item[]): Item[] {
  const taken = new Set<string>();
  return items.map((item) => {
    let { id } = item;
    while (id === '' || taken.has(id))
      id = createHash('sha256').update(`${id} ${item.text}`).digest('hex').slice(0, 12);
    taken.add(id);
    return { ...item, id };
  });
}

export const quizKind: CardKind = {
  type: 'quiz',
  part: 'quiz',
  isGraded: sql<boolean>`part.parts -> 'quiz' ->> 'passMark' is not null`,
  async prepare(_ctx, _id, fields) {
    const quiz = quizIn(fields);
    const questions = withIds(quiz.questions).map((question, index) => {
      if (question.poolId !== null && !quiz.pools.some(({ id }) => id === question.poolId))
        throw invalidField(`quiz.questions.${index}.poolId`, 'unknownItem');
      return { ...question, options: withIds(question.options) };
    });
    return { ...fields, quiz: { ...quiz, questions } };
  },
  async publish(_ctx, _id, fields) {
    const faults = quizFaults(quizIn(fields));
    if (faults.length > 0) throw new Problem('invalidInput', {}, faults);
  },
  estimateMinutes: async (_ctx, fields) =>
    Math.ceil(countAsked(quizIn(fields)) * minutesPerQuestion) || null,
};
