import { beforeAll, expect, test } from 'vitest';
import { startActing } from '#contract/accounts.ts';
import { createCard, getCardDraft } from '#contract/authoring.ts';
import { getCard } from '#contract/content.ts';
import { completeCard, getProgress, listCards, startCard } from '#contract/learning.ts';
import { createLesson } from '#contract/outlines.ts';
import * as quizzes from '#contract/quizzes.ts';
import { republish } from '#testing/cards.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { outlineWith } from '#testing/outlines.ts';

const { getQuiz, startQuizAttempt, saveQuizAnswers, finishQuizAttempt, getQuizAttempt } = quizzes;

let org, kim, lee;
beforeAll(async () => {
  org = await newOrganisation();
  kim = await org.person('Kim');
  lee = await org.person('Lee');
});

const statement = (text, points = 1) => ({ type: 'true_false', text, isTrue: true, points });
const newQuiz = (quiz) =>
  org.card({ cardType: 'quiz', quiz: { questions: [statement('Sure?')], ...quiz } });
const [yes, no] = [[0], [1]];

async function take(learner, { id }, ...choices) {
  const { id: attemptId } = await learner.call(startQuizAttempt, { id });
  const answers = choices.map((chosen, question) => ({ question, chosen }));
  const ids = { id, attemptId };
  return { ids, ...(await learner.call(finishQuizAttempt, { ...ids, answers })) };
}

const changeQuiz = (card, changes, change = 'minor') =>
  republish(org.admin, card, ({ quiz }) => ({ quiz: { ...quiz, ...changes }, change }));

test('a draft keeps unfinished work, and publishing names what is missing', async () => {
  const quiz = { questions: [statement('Fine'), { text: 'Half done' }] };
  const draft = await org.card({ cardType: 'quiz', status: 'draft', quiz });
  expect((await org.admin.call(getQuiz, draft)).actions).toEqual(['try']);
  expect(await org.admin.refusal(startQuizAttempt, draft)).toBe('cardNotPublished');
  expect(await kim.refusal(getQuiz, draft)).toBe('cardNotAvailable');

  const publishing = { cardType: 'quiz', title: 'Quiz', status: 'published' };
  expect(await org.admin.refusal(createCard, { ...publishing, quiz })).toBe(
    'invalidInput quiz.questions.1.options twoOptions',
  );
  expect(await org.admin.refusal(createCard, publishing)).toBe(
    'invalidInput quiz.questions noQuestions',
  );
});

test('every type of question is graded on the server, and nothing tells the answers first', async () => {
  const option = (text, isCorrect) => ({ text, isCorrect, id: `secret-${text}` });
  const card = await newQuiz({
    passMark: 100,
    questions: [
      { options: [option('a', true), option('b', false)] },
      { type: 'multiple_choice', options: [option('a', true), option('b'), option('c', true)] },
      { type: 'true_false', isTrue: false },
      { type: 'short_answer', accepted: ['secret'], options: [option('secret leftover')] },
      { type: 'ordering', options: [option('a'), option('b'), option('c')] },
    ].map((question) => ({ ...question, id: 'secret', text: 'Which?', feedback: 'A secret' })),
  });
  const attempt = await kim.call(startQuizAttempt, card);
  const seen = [
    attempt,
    await kim.call(getQuiz, card),
    await kim.call(getCard, { id: card.slug }),
    await kim.call(listCards),
  ];
  expect(JSON.stringify(seen)).not.toMatch(/secret|isCorrect|isTrue/);
  expect((await kim.call(listCards, { q: 'secret' })).total).toBe(0);
  expect(await kim.refusal(getCardDraft, { id: card.slug })).toBe('forbidden');
  expect(await kim.refusal(completeCard, card)).toBe('cardNotSelfCompleted');

  const ids = { id: card.id, attemptId: attempt.id };
  expect(await kim.refusal(getQuizAttempt, ids)).toBe('attemptNotFinished');
  expect(await lee.refusal(finishQuizAttempt, ids)).toBe('attemptNotAvailable');
  for (const answer of [
    { question: 0, chosen: [0, 1] },
    { question: 1, chosen: [3] },
    { question: 4, chosen: [0, 0, 0] },
    { question: 5, chosen: [0] },
  ]) {
    expect(await kim.refusal(saveQuizAnswers, { ...ids, answers: [answer] })).toBe(
      'invalidInput answers.0 answerDoesNotFit',
    );
  }

  const choose = (question, ...texts) => ({
    question,
    chosen: texts.map((text) => attempt.questions[question].options.indexOf(text)),
  });
  const answers = [
    choose(0, 'a'),
    choose(1, 'c', 'a'),
    { question: 2, chosen: no },
    { question: 3, text: ' SECRET' },
    choose(4, 'a', 'b', 'c'),
  ];
  const review = await kim.call(finishQuizAttempt, { ...ids, answers });
  expect(review).toMatchObject({ outcome: 'passed', score: 100, points: 5 });
  expect(review.questions[3].solution).toMatchObject({
    accepted: ['secret'],
    feedback: 'A secret',
  });
  expect(await kim.call(getProgress, card)).toMatchObject({ state: 'completed', score: 100 });

  const late = { ...ids, answers: [choose(0, 'b')] };
  expect(await kim.call(finishQuizAttempt, late)).toEqual(review);
  expect(await kim.refusal(saveQuizAnswers, late)).toBe('attemptFinished');
  expect(await kim.refusal(startQuizAttempt, card)).toBe('alreadyCompleted');
  expect(await lee.refusal(getQuizAttempt, ids)).toBe('attemptNotAvailable');

  const acting = await org.signedIn(org.admin.id);
  await acting.call(startActing, { personId: kim.id, type: 'impersonation' });
  expect(await acting.call(getQuiz, card)).toMatchObject({ status: 'passed', actions: [] });
  expect(await acting.refusal(getQuizAttempt, ids)).toBe('notWhileActing');
});

test('an attempt resumes with its draw, its answers and its version, until retraining ends it', async () => {
  const questions = Array.from({ length: 30 }, (_, n) => ({ ...statement(`Q${n}`), poolId: 'p' }));
  const card = await newQuiz({ questions, pools: [{ id: 'p', draw: 3 }], shufflesQuestions: true });
  const first = await kim.call(startQuizAttempt, card);
  const ids = { id: card.id, attemptId: first.id };
  await kim.call(saveQuizAnswers, { ...ids, answers: [{ question: 1, chosen: yes }] });
  expect((await kim.call(getProgress, card)).percent).toBe(25);

  await changeQuiz(card, { pools: [], questions: [{ ...statement('New'), isTrue: false }] });
  const resumed = await kim.call(startQuizAttempt, card);
  expect(resumed.questions).toEqual(first.questions);
  expect(resumed.answers.map(({ chosen }) => chosen)).toEqual([[], yes, []]);
  const answers = [0, 2].map((question) => ({ question, chosen: yes }));
  expect((await kim.call(finishQuizAttempt, { ...ids, answers })).outcome).toBe('passed');
  expect(
    await org.ctx.db.selectFrom('completions').selectAll().where('cardId', '=', card.id).execute(),
  ).toMatchObject([{ cardVersion: 1, source: 'passed' }]);

  await changeQuiz(card, {}, 'retraining');
  expect(await kim.call(getQuiz, card)).toMatchObject({ status: 'registered', attempts: [] });
  expect(await kim.refusal(getQuizAttempt, ids)).toBe('attemptNotAvailable');
  expect(await kim.call(startQuizAttempt, card)).toMatchObject({
    number: 1,
    questions: [{ text: 'New' }],
  });
});

test('the limit holds when requests race, and an editor can grant one more attempt', async () => {
  const card = await newQuiz({
    maxAttempts: 1,
    questions: [statement('Most', 79), statement('One', 1), statement('Rest', 20)],
  });
  const times = (request) => Promise.all([1, 2, 3, 4].map(request));
  const started = await times(() => kim.call(startQuizAttempt, card));
  expect(new Set(started.map(({ id }) => id)).size).toBe(1);
  const grant = { id: card.id, personId: kim.id };
  expect(await org.admin.refusal(quizzes.grantQuizAttempt, grant)).toBe('attemptNotNeeded');

  const failed = await take(kim, card, yes, no, no);
  expect(failed).toMatchObject({ score: 79, outcome: 'failed' });
  expect(new Set(await times(() => kim.refusal(startQuizAttempt, card)))).toEqual(
    new Set(['noAttemptsLeft']),
  );
  expect((await org.admin.call(quizzes.listQuizTakers, { id: card.id })).items[0].actions).toEqual([
    'grant',
  ]);
  expect(await kim.refusal(quizzes.grantQuizAttempt, grant)).toBe('forbidden');

  await times(() => org.admin.send(quizzes.grantQuizAttempt, grant));
  expect(await kim.call(getQuiz, card)).toMatchObject({ status: 'failed', attemptsLeft: 1 });
  expect((await org.admin.call(quizzes.listQuizTakers, { id: card.id })).items[0].actions).toEqual(
    [],
  );
  expect((await kim.inbox())[0]).toBe('Ada Admin gave you another attempt at “A lesson”');
  expect((await kim.call(getQuizAttempt, failed.ids)).questions[0].solution).toBeNull();
  expect(await take(kim, card, yes, yes, no)).toMatchObject({ score: 80, outcome: 'passed' });
});

test.each([
  ['at_end', 'score', 'answers'],
  ['marks_first', 'marks', 'answers'],
  ['each_attempt', 'answers', 'answers'],
  ['never', 'score', 'score'],
])(
  '%s shows the %s while an attempt is left, and then the %s',
  async (showAnswers, first, last) => {
    const card = await newQuiz({ showAnswers, maxAttempts: 2 });
    const shownIn = ({ questions: [question] }) =>
      question.solution ? 'answers' : question.isRight === null ? 'score' : 'marks';
    const attempt = await take(kim, card, no);
    expect(shownIn(attempt)).toBe(first);
    // The last attempt is used up from its start, and that is when answers would help most.
    await kim.call(startQuizAttempt, card);
    expect(shownIn(await kim.call(getQuizAttempt, attempt.ids))).toBe(first);
    expect(shownIn(await take(kim, card, no))).toBe(last);
  },
);

test('a course that may ask for a better score keeps the answers back until it is completed', async () => {
  const course = await org.card({ cardType: 'course', status: 'draft' });
  const quiz = { passMark: 50, questions: [statement('One'), statement('Two')] };
  const lesson = { id: course.id, cardType: 'quiz', title: 'Check', quiz };
  const first = await org.admin.call(createLesson, lesson);
  const second = await org.admin.call(createLesson, lesson);
  await republish(org.admin, course, () => outlineWith([[first, second]], { leastScore: 75 }));

  const { ids, outcome, questions } = await take(lee, first, yes, no);
  expect([outcome, questions[1].solution]).toEqual(['passed', null]);
  await take(lee, second, yes, yes);
  expect((await lee.call(getQuizAttempt, ids)).questions[1].solution.chosen).toEqual(yes);
});

test('editors see every status, the best scores, and what first attempts missed', async () => {
  const card = await newQuiz({ questions: [statement('Easy'), statement('Hard')] });
  await take(kim, card, yes, no);
  await take(kim, card, yes, yes);
  const { ids } = await take(lee, card, no, no);
  await org.admin.call(startCard, card);
  await (await org.person('=Max')).call(startQuizAttempt, card);
  await changeQuiz(card, { questions: [statement('Added'), statement('Easy'), statement('Hard')] });

  expect(await org.admin.call(quizzes.getQuizResults, { id: card.slug })).toMatchObject({
    counts: { registered: 1, in_progress: 1, completed: 0, passed: 1, failed: 1 },
    averageScore: 50,
    questions: [
      { text: 'Hard', asked: 2, missed: 2 },
      { text: 'Easy', asked: 2, missed: 1 },
      { text: 'Added', asked: 0 },
    ],
  });
  const takers = async (input) =>
    (await org.admin.call(quizzes.listQuizTakers, { id: card.id, ...input })).items;
  expect(await takers({ status: 'passed' })).toMatchObject([
    { name: 'Kim', bestScore: 100, attempts: [{ score: 50 }, { score: 100 }] },
  ]);
  expect(await takers({ q: 'lee', sort: 'score' })).toMatchObject([
    { status: 'failed', actions: [] },
  ]);
  expect((await org.admin.call(getQuizAttempt, ids)).questions[0].isRight).toBe(false);
  const { body } = await org.admin.send(quizzes.exportQuizTakers, card);
  expect(body).toContain("'=Max,,in_progress,,1,\n");
  expect(body).toContain('Kim,,passed,100,2,2025-03-03T09:00:00.000Z');
  for (const endpoint of [quizzes.getQuizResults, quizzes.listQuizTakers, quizzes.exportQuizTakers])
    expect(await kim.refusal(endpoint, { id: card.id })).toBe('forbidden');
});

test('with no pass mark, handing in completes the quiz', async () => {
  const card = await newQuiz({ passMark: null });
  expect(await take(kim, card, no)).toMatchObject({ outcome: 'completed', score: 0 });
  expect((await kim.call(getProgress, card)).state).toBe('completed');
});
