import type { AttemptReview, QuizOverview } from '#contract/quizzes.ts';
import { findCard, openCard, type FoundCard } from '#modules/content/api.ts';
import { findEnrolment, isInOwnName, mayTake } from '#modules/learning/api.ts';
import type { UserContext } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { grade, reviewQuestions, type Reveal } from '#rules/quiz-grading.ts';
import { countAsked, type AnswerPolicy, type AssessmentStatus } from '#rules/quiz.ts';
import { findAttempt, findAttempts, findPaper } from './attempts.ts';
import { quizIn } from './kind.ts';

export async function getQuiz(ctx: UserContext, { id }: { id: number }) {
  const card = await openCard(ctx, id, 'quiz');
  const quiz = quizIn(card.parts);
  const enrolment = await findEnrolment(ctx, ctx.actor.id, id);
  const { all, open, left, isOver } = await findAttempts(ctx, quiz, enrolment);
  const attempts = all.flatMap(({ finishedAt, outcome, score, ...rest }) =>
    finishedAt && outcome && score !== null ? [{ ...rest, finishedAt, outcome, score }] : [],
  );

  const actions: QuizOverview['actions'] = [];
  if (mayTake(ctx, card) && !isOver) actions.push(open ? 'resume' : 'start');
  if (isInOwnName(ctx) && attempts.length > 0) actions.push('review');
  if (card.mayEdit) actions.push('try');
  if (card.mayEdit && card.publishedAt) actions.push('results');

  const status: AssessmentStatus = open
    ? 'in_progress'
    : (attempts.at(-1)?.outcome ?? 'registered');
  return {
    questionCount: countAsked(quiz),
    passMark: quiz.passMark,
    showAnswers: quiz.showAnswers,
    attemptsLeft: Number.isFinite(left) ? left : null,
    status: enrolment ? status : null,
    attempts,
    actions,
  };
}

const reveals: Record<AnswerPolicy, { meanwhile: Reveal; atEnd: Reveal }> = {
  at_end: { meanwhile: 'score', atEnd: 'answers' },
  marks_first: { meanwhile: 'marks', atEnd: 'answers' },
  each_attempt: { meanwhile: 'answers', atEnd: 'answers' },
  never: { meanwhile: 'score', atEnd: 'score' },
};

/** A course that asks for a least score lets people take its quizzes afresh, so it has attempts left until it is completed. */
async function mayRetakeForCourse(ctx: UserContext, { courseId }: FoundCard): Promise<boolean> {
  if (!courseId || !(await findCard(ctx, courseId)).parts.outline?.leastScore) return false;
  return !(await findEnrolment(ctx, ctx.actor.id, courseId))?.isFinished;
}

export async function getQuizAttempt(
  ctx: UserContext,
  { id, attemptId }: { id: number; attemptId: number },
): Promise<AttemptReview> {
  const card = await openCard(ctx, id, 'quiz');
  const attempt = await findAttempt(ctx, id, attemptId);
  const { personId, enrolmentId, isFinished, answers } = attempt;
  const isOwn = personId === ctx.actor.id;
  if (!isOwn && !card.mayEdit) throw new Problem('attemptNotAvailable');
  if (!attempt.finishedAt) throw new Problem('attemptNotFinished');

  const latest = quizIn(card.parts);
  const { isOver } = await findAttempts(ctx, latest, { id: enrolmentId, isFinished });
  const isAtEnd = isOver && !(await mayRetakeForCourse(ctx, card));
  const reveal = isOwn ? reveals[latest.showAnswers][isAtEnd ? 'atEnd' : 'meanwhile'] : 'answers';
  const { paper, passMark } = await findPaper(ctx, id, attempt);
  const { missed: _, ...result } = grade(paper, answers, passMark);
  return { ...result, passMark, questions: reviewQuestions(paper, answers, reveal) };
}
