import { t } from 'i18next';
import { newQuestion } from '#contract/assessment-parts.ts';
import { hasOptions, type Question, type QuestionType, type Quiz } from '#rules/quiz.ts';
import { newKey, newOption } from '#web/entities/question/new-option.ts';

/** Keeps what has been written, so that a slip in choosing the type loses nothing. */
export function asType(question: Question, type: QuestionType): Question {
  const { options } = question;
  if (hasOptions(type) && options.length === 0)
    return { ...question, type, options: [newOption(), newOption()] };
  const right = options.find(({ isCorrect }) => isCorrect);
  return type === 'single_choice'
    ? { ...question, type, options: options.map((one) => ({ ...one, isCorrect: one === right })) }
    : { ...question, type };
}

/** It goes on in the pool of the one before, as questions are written a pool at a time. */
export const blankQuestion = (type: QuestionType, before: Question | undefined) =>
  asType(newQuestion({ id: newKey(), poolId: before?.poolId }), type);

export const poolName = ({ name }: Quiz['pools'][number], index: number) =>
  name.trim() || t('quizEditor.poolNumber', { number: index + 1 });
