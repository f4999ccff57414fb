import { z } from 'zod';
import { limits } from '#rules/limits.ts';
import { answerPolicies, questionTypes } from '#rules/quiz.ts';
import { day, id, text } from './common.ts';

/** Tells an item from the others in its list, through edits. One is made if it is left out. */
const key = text(40).default('');
const wording = text(limits.optionText).default('');

const question = z.object({
  id: key,
  type: z.enum(questionTypes).default('single_choice'),
  text: text(limits.questionText).default(''),
  points: z.int().min(1).max(100).default(1),
  /** Shown with the right answer. */
  feedback: text(limits.questionText).default(''),
  poolId: text(40).nullable().default(null),
  /** The choices, or the items of an `ordering` question in their right order. */
  options: z
    .array(z.object({ id: key, text: wording, isCorrect: z.boolean().default(false) }))
    .max(limits.optionsPerQuestion)
    .default([]),
  /** Its choices are not shuffled, whatever the quiz says. */
  keepsOrder: z.boolean().default(false),
  isTrue: z.boolean().nullable().default(null),
  accepted: z.array(text(limits.optionText)).max(limits.optionsPerQuestion).default([]),
  matchesCase: z.boolean().default(false),
  matchesAccents: z.boolean().default(false),
});

export const newQuestion = (fields: z.input<typeof question>) => question.parse(fields);

export const quizPart = z.object({
  questions: z.array(question).max(limits.questionsPerQuiz).default([]),
  /** Each attempt asks `draw` of the questions that name the pool. */
  pools: z
    .array(
      z.object({
        id: text(40).min(1),
        name: text(100).default(''),
        draw: z.int().min(1).max(limits.questionsPerQuiz).default(1),
      }),
    )
    .max(limits.poolsPerQuiz)
    .refine((pools) => new Set(pools.map((pool) => pool.id)).size === pools.length, 'repeated')
    .default([]),
  /** In per cent. With none, handing in completes the quiz. */
  passMark: z.int().min(1).max(100).nullable().default(80),
  maxAttempts: z.int().min(1).max(100).nullable().default(null),
  shufflesQuestions: z.boolean().default(false),
  shufflesOptions: z.boolean().default(true),
  showAnswers: z.enum(answerPolicies).default('at_end'),
});

export const pollPart = z.object({
  /** Without one, the card's title is the question. */
  question: text(limits.optionText).default(''),
  options: z
    .array(z.object({ id: key, text: wording }))
    .max(limits.optionsPerQuestion)
    .default([]),
  allowsSeveral: z.boolean().default(false),
  /** The last day for votes, in the organisation's zone. */
  closesOn: day.nullable().default(null),
});
export type PollPart = z.output<typeof pollPart>;

export const submissionPieces = ['text', 'link', 'files'] as const;

export const projectPart = z.object({
  /** Who reviews, besides the card's editors. */
  reviewerIds: z.array(id).max(limits.reviewersPerProject).default([]),
  /** What a submission must have. With none, any one piece will do. */
  requires: z.array(z.enum(submissionPieces)).max(submissionPieces.length).default([]),
});
export type ProjectPart = z.output<typeof projectPart>;
