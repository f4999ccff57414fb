import { z } from 'zod';
import { attemptStatuses, completionRules } from '#rules/scorm/results.ts';
import { id, idParam, instant, nothing, pageOf, paging, searching } from './common.ts';
import { cardSummary } from './content.ts';
import { csvDownload, endpoint } from './endpoint.ts';
import { mark, tracedCall } from './scorm-saves.ts';

/** Each also needs the right to edit the card. */
const editing = { access: ['CREATE_CONTENT', 'MANAGE_CONTENT'], feature: 'core' } as const;
const oneAttempt = z.object({ id: idParam, attemptId: idParam });
const status = z.enum(attemptStatuses);

export const getScormResults = endpoint({
  ...editing,
  name: 'getScormResults',
  summary:
    'Figures for everyone’s current attempt at a SCORM card, and its questions, hardest first',
  method: 'GET',
  path: '/api/v1/cards/{id}/scorm/results',
  input: z.object({ id: z.string() }),
  output: z.object({
    card: cardSummary,
    counts: z.record(status, z.int()),
    averageScore: z.number().nullable(),
    /** Of the attempts that completed the card. */
    averageSeconds: z.number().nullable(),
    /** From each person's first answer, in the latest attempts at the published package. */
    questions: z.array(
      z.object({
        text: z.string(),
        answered: z.int(),
        /** Of those that the course marked as right or wrong. */
        marked: z.int(),
        missed: z.int(),
        commonest: z.array(z.object({ response: z.string(), people: z.int() })),
      }),
    ),
  }),
});

const attempt = z.object({
  id,
  name: z.string(),
  jobTitle: z.string().nullable(),
  /** Counts the person's attempts at the card, through all cycles. */
  number: z.int(),
  cardVersion: z.int(),
  isCurrent: z.boolean(),
  status,
  outcome: mark,
  seconds: z.int(),
  visits: z.int(),
  startedAt: instant,
  savedAt: instant,
});
export type ScormAttempt = z.output<typeof attempt>;

export const listScormAttempts = endpoint({
  ...editing,
  name: 'listScormAttempts',
  summary: 'Attempts at a SCORM card',
  method: 'GET',
  path: '/api/v1/cards/{id}/scorm/attempts',
  input: z.object({
    id: idParam,
    ...searching,
    status: status.optional(),
    show: z.enum(['current', 'all']).default('current'),
    sort: z.enum(['recent', 'name', 'score']).default('recent'),
  }),
  output: pageOf(attempt),
});

export const exportScormAttempts = endpoint({
  ...editing,
  name: 'exportScormAttempts',
  summary: 'Every attempt at a SCORM card, or every answer, as CSV',
  method: 'GET',
  path: '/api/v1/cards/{id}/scorm/export',
  input: z.object({ id: idParam, rows: z.enum(['attempts', 'answers']).default('attempts') }),
  output: csvDownload,
});

export const verdicts = [
  'completed',
  'held',
  'replaced',
  'unpublished',
  'stillOpen',
  'neverConnected',
  'noStatus',
  'partsLeft',
  'failed',
  'notPassed',
  'notCompleted',
] as const;

export const getScormAttempt = endpoint({
  ...editing,
  name: 'getScormAttempt',
  summary: 'One attempt: why it has or has not completed the card, its items and its answers',
  method: 'GET',
  path: '/api/v1/cards/{id}/scorm/attempts/{attemptId}',
  input: oneAttempt,
  output: attempt.extend({
    rule: z.enum(completionRules),
    verdict: z.enum(verdicts),
    items: z.array(
      z.object({
        title: z.string(),
        passMark: z.number().nullable(),
        /** Null if it was never opened. */
        mark: mark.nullable(),
        seconds: z.int(),
        bookmark: z.string(),
      }),
    ),
    answers: z.array(
      z.object({
        item: z.string(),
        round: z.int(),
        question: z.string(),
        response: z.string(),
        expected: z.string(),
        result: z.enum(['correct', 'incorrect', 'unmarked']),
      }),
    ),
    actions: z.array(z.enum(['reset'])),
  }),
});
export type ScormAttemptDetail = z.output<typeof getScormAttempt.output>;

export const listScormCalls = endpoint({
  ...editing,
  name: 'listScormCalls',
  summary: 'What the course said to the run time in an attempt, in order',
  method: 'GET',
  path: '/api/v1/cards/{id}/scorm/attempts/{attemptId}/calls',
  input: oneAttempt.extend({
    ...paging,
    /** `results` is the calls that set a status or a score, begin or end a session, or were refused. */
    show: z.enum(['results', 'all']).default('all'),
  }),
  output: pageOf(
    tracedCall.omit({ at: true, item: true }).extend({
      visit: z.int(),
      at: instant,
      item: z.string().nullable(),
    }),
  ),
});

export const resetScormAttempt = endpoint({
  ...editing,
  name: 'resetScormAttempt',
  summary: 'End an unfinished attempt, so that its learner starts afresh',
  method: 'POST',
  path: '/api/v1/cards/{id}/scorm/attempts/{attemptId}/reset',
  input: oneAttempt,
  output: nothing,
});
