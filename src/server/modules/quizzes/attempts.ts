import { findPublishedFields } from '#modules/content/api.ts';
import { isFinished } from '#modules/learning/api.ts';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import { paperOf, type Draw } from '#rules/quiz-paper.ts';
import type { Quiz } from '#rules/quiz.ts';
import { quizIn } from './kind.ts';

/** Where one enrolment stands. The limit is that of the latest version. */
export async function findAttempts(
  ctx: Context,
  { maxAttempts }: Quiz,
  enrolment: { id: number; isFinished: boolean } | undefined,
) {
  const enrolmentId = enrolment?.id ?? 0;
  const all = await ctx.db
    .selectFrom('quizAttempts')
    .select(['id', 'number', 'finishedAt', 'outcome', 'score'])
    .where('enrolmentId', '=', enrolmentId)
    .orderBy('number')
    .execute();
  const grants = await ctx.db
    .selectFrom('quizGrants')
    .select('number')
    .where('enrolmentId', '=', enrolmentId)
    .execute();

  const allowed = Math.max(maxAttempts ?? Infinity, ...grants.map(({ number }) => number));
  const left = Math.max(0, allowed - all.length);
  const open = all.find(({ finishedAt }) => finishedAt === null);
  /** No answer could be of any more use to this person. */
  const isOver = Boolean(enrolment?.isFinished) || (left === 0 && !open);
  return { all, open, left, isOver };
}

export async function findAttempt(ctx: Context, cardId: number, attemptId: number) {
  const attempt = await ctx.db
    .selectFrom('quizAttempts as attempt')
    .innerJoin('enrolments', 'enrolments.id', 'enrolmentId')
    .selectAll('attempt')
    .select(['personId', isFinished.as('isFinished')])
    .where('attempt.id', '=', attemptId)
    .where('cardId', '=', cardId)
    // What was revealed before a retraining would be of use after it.
    .where('isCurrent', '=', true)
    .executeTakeFirst();
  return found(attempt, 'attemptNotAvailable');
}

/** An attempt's questions and pass mark, from the version that it began with. */
export async function findPaper(
  ctx: Context,
  cardId: number,
  { cardVersion, draw }: { cardVersion: number; draw: Draw },
) {
  const quiz = quizIn(await findPublishedFields(ctx, cardId, cardVersion));
  return { paper: paperOf(quiz, draw), passMark: quiz.passMark };
}
