import { z } from 'zod';
import { limits } from '#rules/limits.ts';
import { answerPolicies, assessmentStatuses, outcomes, questionTypes } from '#rules/quiz.ts';
import { openTo } from '#rules/standing.ts';
import { id, idParam, instant, nothing, pageOf, searching } from './common.ts';
import { csvDownload, endpoint } from './endpoint.ts';

const answer = z.object({
  /** Places among the question's `options`, from 0. For `ordering`, all of them. For `true_false`, 0 is true and 1 is false. */
  chosen: z.array(z.int().min(0)).max(limits.optionsPerQuestion).default([]),
  text: z.string().max(limits.optionText).default(''),
});

const shownQuestion = z.object({
  type: z.enum(questionTypes),
  text: z.string(),
  points: z.int(),
  options: z.array(z.string()),
});
export type ShownQuestion = z.output<typeof shownQuestion>;

const openAttempt = z.object({
  id,
  number: z.int(),
  questions: z.array(shownQuestion),
  /** One for each question. */
  answers: z.array(answer),
});
export type OpenAttempt = z.output<typeof openAttempt>;

/** `score` is in per cent, rounded down to one decimal. */
const result = { score: z.number(), outcome: z.enum(outcomes) };
const finishedAttempt = z.object({ id, number: z.int(), finishedAt: instant, ...result });

const review = z.object({
  ...result,
  points: z.int(),
  maxPoints: z.int(),
  passMark: z.int().nullable(),
  questions: z.array(
    shownQuestion.extend({
      answer,
      /** Both are null for as long as the quiz keeps them back. */
      isRight: z.boolean().nullable(),
      solution: z
        .object({ chosen: z.array(z.int()), accepted: z.array(z.string()), feedback: z.string() })
        .nullable(),
    }),
  ),
});
export type AttemptReview = z.output<typeof review>;

const oneCard = z.object({ id: idParam });
const oneAttempt = oneCard.extend({ attemptId: idParam });
const answering = oneAttempt.extend({
  /** `question` is a place in the attempt, from 0. Questions that are left out keep their answers. */
  answers: z
    .array(answer.extend({ question: z.int().min(0) }))
    .max(limits.questionsPerQuiz)
    .default([]),
});
const taking = { access: 'signed-in', feature: 'core', standings: openTo.inOwnName } as const;

const quizOverview = z.object({
  questionCount: z.int(),
  passMark: z.int().nullable(),
  showAnswers: z.enum(answerPolicies),
  /** Null when there is no limit. An unfinished attempt has been counted. */
  attemptsLeft: z.int().nullable(),
  status: z.enum(assessmentStatuses).nullable(),
  attempts: z.array(finishedAttempt),
  actions: z.array(z.enum(['start', 'resume', 'review', 'try', 'results'])),
});
export type QuizOverview = z.output<typeof quizOverview>;

export const getQuiz = endpoint({
  name: 'getQuiz',
  summary: 'A quiz’s rules, and one’s own attempts at it',
  method: 'GET',
  path: '/api/v1/cards/{id}/quiz',
  access: 'signed-in',
  feature: 'core',
  standings: openTo.anyProxy,
  input: oneCard,
  output: quizOverview,
});

export const startQuizAttempt = endpoint({
  ...taking,
  name: 'startQuizAttempt',
  summary: 'Start an attempt, or get the unfinished one with its answers',
  method: 'POST',
  path: '/api/v1/cards/{id}/quiz/attempts',
  input: oneCard,
  output: openAttempt,
});

export const saveQuizAnswers = endpoint({
  ...taking,
  name: 'saveQuizAnswers',
  outlivesPage: true,
  summary: 'Keep answers in an unfinished attempt',
  method: 'PATCH',
  path: '/api/v1/cards/{id}/quiz/attempts/{attemptId}',
  input: answering,
  output: nothing,
});

export const finishQuizAttempt = endpoint({
  ...taking,
  name: 'finishQuizAttempt',
  summary: 'Hand in an attempt, with any last answers. Sending it again changes nothing',
  method: 'POST',
  path: '/api/v1/cards/{id}/quiz/attempts/{attemptId}/finish',
  input: answering,
  output: review,
});

export const getQuizAttempt = endpoint({
  ...taking,
  name: 'getQuizAttempt',
  summary: 'A finished attempt: one’s own, or anyone’s for the quiz’s editors',
  method: 'GET',
  path: '/api/v1/cards/{id}/quiz/attempts/{attemptId}',
  input: oneAttempt,
  output: review,
});

const editing = { access: ['CREATE_CONTENT', 'MANAGE_CONTENT'], feature: 'core' } as const;
const bySlug = z.object({ id: z.string().max(100) });

export const getQuizResults = endpoint({
  ...editing,
  name: 'getQuizResults',
  summary:
    'How people have done in a quiz since its last retraining, and which questions they miss',
  method: 'GET',
  path: '/api/v1/cards/{id}/quiz/results',
  input: bySlug,
  output: z.object({
    card: z.object({ id, slug: z.string(), title: z.string() }),
    counts: z.record(z.enum(assessmentStatuses), z.int()),
    /** Of each person's best. */
    averageScore: z.number().nullable(),
    /** In first attempts, most missed first. */
    questions: z.array(
      z.object({ number: z.int(), text: z.string(), asked: z.int(), missed: z.int() }),
    ),
  }),
});

const taker = z.object({
  id,
  name: z.string(),
  jobTitle: z.string().nullable(),
  status: z.enum(assessmentStatuses),
  bestScore: z.number().nullable(),
  activeAt: instant,
  attempts: z.array(finishedAttempt),
  actions: z.array(z.enum(['grant'])),
});
export type QuizTaker = z.output<typeof taker>;

export const listQuizTakers = endpoint({
  ...editing,
  name: 'listQuizTakers',
  summary: 'The people who have taken a quiz since its last retraining',
  method: 'GET',
  path: '/api/v1/cards/{id}/quiz/takers',
  input: oneCard.extend({
    ...searching,
    status: z.enum(assessmentStatuses).optional(),
    sort: z.enum(['recent', 'name', 'score']).default('recent'),
  }),
  output: pageOf(taker),
});

export const exportQuizTakers = endpoint({
  ...editing,
  name: 'exportQuizTakers',
  summary: 'Everyone’s status and best score in a quiz, as CSV',
  method: 'GET',
  path: '/api/v1/cards/{id}/quiz/takers/export',
  input: oneCard,
  output: csvDownload,
});

export const grantQuizAttempt = endpoint({
  ...editing,
  name: 'grantQuizAttempt',
  summary: 'Give one more attempt to someone who has failed all of theirs',
  method: 'POST',
  path: '/api/v1/cards/{id}/quiz/takers/{personId}/attempts',
  input: oneCard.extend({ personId: idParam }),
  output: nothing,
});
