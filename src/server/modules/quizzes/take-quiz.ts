import { randomInt } from 'node:crypto';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/quizzes.ts';
import { recordCompletion, setPercent, startCard } from '#modules/learning/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { fits, grade } from '#rules/quiz-grading.ts';
import { drawQuestions, paperOf, showQuestion } from '#rules/quiz-paper.ts';
import { isAnswered, noAnswer } from '#rules/quiz.ts';
import { findAttempt, findAttempts, findPaper } from './attempts.ts';
import { quizIn } from './kind.ts';
import { getQuizAttempt } from './read-quiz.ts';

type Answering = CheckedInput<typeof contract.saveQuizAnswers>;

export function startQuizAttempt(outer: UserContext, { id }: { id: number }) {
  return transaction(outer, async (ctx): Promise<contract.OpenAttempt> => {
    // This holds the person's lock, so requests that race are counted one after another.
    const { card, enrolment } = await startCard(ctx, id, 'quiz');
    if (enrolment.isFinished) throw new Problem('alreadyCompleted');
    const quiz = quizIn(card.parts);
    const { all, open, left } = await findAttempts(ctx, quiz, enrolment);
    if (open) {
      const attempt = await findAttempt(ctx, id, open.id);
      const { paper } = await findPaper(ctx, id, attempt);
      return { ...attempt, questions: paper.map(showQuestion) };
    }
    if (left === 0) throw new Problem('noAttemptsLeft');

    const draw = drawQuestions(quiz, (limit) => randomInt(limit));
    const paper = paperOf(quiz, draw);
    const attempt = await ctx.db
      .insertInto('quizAttempts')
      .values({
        enrolmentId: enrolment.id,
        number: all.length + 1,
        cardVersion: found(card.publishedVersion ?? undefined, 'cardNotPublished'),
        draw: jsonb(draw),
        answers: jsonb(draw.map(() => noAnswer)),
        askedIds: paper.map(({ question }) => question.id),
        startedAt: ctx.clock.now(),
      })
      .returning(['id', 'number', 'answers'])
      .executeTakeFirstOrThrow();
    return { ...attempt, questions: paper.map(showQuestion) };
  });
}

/** The actor's attempt, with the given answers laid over the stored ones. */
async function takeAnswers(ctx: UserContext, { id, attemptId, answers: given }: Answering) {
  const { enrolment } = await startCard(ctx, id, 'quiz');
  const attempt = await findAttempt(ctx, id, attemptId);
  if (attempt.enrolmentId !== enrolment.id) throw new Problem('attemptNotAvailable');

  const { paper, passMark } = await findPaper(ctx, id, attempt);
  const answers = [...attempt.answers];
  for (const [index, { question, ...answer }] of given.entries()) {
    const asked = paper[question];
    if (!asked || !fits(asked, answer)) throw invalidField(`answers.${index}`, 'answerDoesNotFit');
    answers[question] = answer;
  }
  return { ...attempt, answers, paper, passMark };
}

export function saveQuizAnswers(outer: UserContext, input: Answering): Promise<void> {
  return transaction(outer, async (ctx) => {
    const { id, enrolmentId, answers, finishedAt } = await takeAnswers(ctx, input);
    if (finishedAt) throw new Problem('attemptFinished');
    await ctx.db
      .updateTable('quizAttempts')
      .set({ answers: jsonb(answers) })
      .where('id', '=', id)
      .execute();
    // Handing in is the last step, so answering everything is still short of 100.
    const done = answers.filter((answer) => isAnswered(answer)).length;
    await setPercent(ctx, enrolmentId, (done * 100) / (answers.length + 1));
  });
}

export function finishQuizAttempt(outer: UserContext, input: Answering) {
  return transaction(outer, async (ctx) => {
    const attempt = await takeAnswers(ctx, input);
    if (attempt.finishedAt) return getQuizAttempt(ctx, input);

    const { outcome, score, missed } = grade(attempt.paper, attempt.answers, attempt.passMark);
    await ctx.db
      .updateTable('quizAttempts')
      .set({
        outcome,
        score,
        answers: jsonb(attempt.answers),
        missedIds: missed.map(({ question }) => question.id),
        finishedAt: ctx.clock.now(),
      })
      .where('id', '=', attempt.id)
      .execute();

    if (outcome === 'failed') await setPercent(ctx, attempt.enrolmentId, 0);
    else {
      await recordCompletion(ctx, {
        personId: ctx.actor.id,
        cardId: input.id,
        source: outcome === 'passed' ? 'passed' : 'answered',
        score,
        version: attempt.cardVersion,
      });
    }
    return getQuizAttempt(ctx, input);
  });
}
