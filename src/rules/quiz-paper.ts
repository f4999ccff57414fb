import { hasOptions, type Question, type Quiz } from './quiz.ts';

/** One attempt's questions. Each is a place in the quiz, with the places of its options in the order shown. */
export type Draw = { question: number; options: number[] }[];

/** A question as it is put in one attempt. */
export interface Asked {
  question: Question;
  order: number[];
}

/** Gives a whole number from 0 up to, but not including, `limit`. */
type Below = (limit: number) => number;

function shuffled<Item>(items: readonly Item[], below: Below): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(below(left.length), 1));
}

export function drawQuestions(quiz: Quiz, below: Below): Draw {
  const all = [...quiz.questions.entries()];
  const drawn = new Set(
    quiz.pools.flatMap(({ id, draw }) => {
      const pool = all.filter(([, { poolId }]) => poolId === id);
      return shuffled(pool, below).slice(0, draw);
    }),
  );
  const asked = all.filter((entry) => entry[1].poolId === null || drawn.has(entry));

  return (quiz.shufflesQuestions ? shuffled(asked, below) : asked).map(
    ([question, { type, options, keepsOrder }]) => {
      const places = hasOptions(type) ? [...options.keys()] : [];
      // The right order is as likely as any other. If it never came up, what is shown would be a clue.
      const isShuffled = type === 'ordering' || (quiz.shufflesOptions && !keepsOrder);
      return { question, options: isShuffled ? shuffled(places, below) : places };
    },
  );
}

export const paperOf = ({ questions }: Quiz, draw: Draw): Asked[] =>
  draw.flatMap(({ question: place, options: order }) => {
    const question = questions[place];
    return question ? [{ question, order }] : [];
  });

/** All that a learner gets of a question. It has no ids, since an author's ids could tell the answer. */
export const showQuestion = ({ question: { type, text, points, options }, order }: Asked) => ({
  type,
  text,
  points,
  options: order.map((place) => options[place]?.text ?? ''),
});
