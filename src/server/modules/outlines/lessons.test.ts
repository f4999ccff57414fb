import { beforeAll, expect, test } from 'vitest';
import { updateCard } from '#contract/authoring.ts';
import { getCard } from '#contract/content.ts';
import { completeCard, getProgress, listCards, startCard } from '#contract/learning.ts';
import {
  createLesson,
  deleteLesson,
  getPlan,
  listDraftItems,
  openStep,
  retakeItem,
} from '#contract/outlines.ts';
import { finishQuizAttempt, startQuizAttempt } from '#contract/quizzes.ts';
import { fileUrl } from '#rules/media.ts';
import { newOrganisation } from '#testing/organisation.ts';
import {
  nextVersion,
  optional,
  outlineWith,
  progressOf,
  publish,
  statesIn,
} from '#testing/outlines.ts';

let org, learner;
beforeAll(async () => {
  org = await newOrganisation();
  learner = await org.person('Learner');
});

const newCourse = () => org.card({ cardType: 'course', title: 'Sailing', status: 'draft' });
const lessonOf = ({ id }, title, fields = { body: 'Some text.' }) =>
  org.admin.call(createLesson, { id, cardType: 'article', title, ...fields });
const bySlug = ({ slug }) => ({ id: slug });

test('a course publishes its lessons, names one that is not ready, and loses none', async () => {
  const course = await newCourse();
  const [a, blank] = [await lessonOf(course, 'Knots'), await lessonOf(course, 'Tides', {})];
  const stray = await lessonOf(course, 'Stray');
  const statuses = async () =>
    (await org.admin.call(listDraftItems, course)).items.map(({ status }) => status);
  const refusalOf = async (...outline) =>
    (
      await org.admin.send(
        updateCard,
        await nextVersion(org.admin, course, outlineWith(...outline)),
      )
    ).json().errors[0];

  expect(await refusalOf([[a], [blank]])).toMatchObject({
    field: 'outline.sections.1.items.0',
    message: '“Tides” has no content yet. Open it to finish it, or remove it.',
  });
  expect(await refusalOf([[await org.card()]])).toMatchObject({ code: 'unknownItem' });
  expect(await refusalOf([[a]], { leastScore: 80 })).toMatchObject({ code: 'nothingScored' });
  expect(await statuses()).toEqual(['draft', 'draft', 'draft']);

  await publish(org.admin, blank, { body: 'Twice a day.', status: 'draft' });
  expect(await publish(org.admin, course, outlineWith([[a], [blank]]))).toMatchObject({
    durationMinutes: 2,
  });
  expect(await statuses()).toEqual(['published', 'published', 'draft']);
  expect((await learner.call(listCards, { q: 'Knots' })).total).toBe(0);
  expect(await learner.refusal(getCard, bySlug(stray))).toBe('cardNotAvailable');
  expect(await learner.refusal(createLesson, { ...a, id: course.id })).toBe('forbidden');

  expect(await org.admin.refusal(deleteLesson, { id: course.id, cardId: a.id })).toBe(
    'lessonInUse',
  );
  await org.admin.call(deleteLesson, { id: course.id, cardId: stray.id });
  await publish(org.admin, course, outlineWith([[a]]));
  expect(await statuses()).toEqual(['published', 'deleted', 'deleted']);

  // As when an earlier version is restored: it can be edited, and learners wait for it to be published.
  await publish(org.admin, course, { ...outlineWith([[a, blank]]), status: 'draft' });
  await publish(org.admin, blank, { title: 'Currents', status: 'draft' });
  expect(await learner.refusal(getCard, bySlug(blank))).toBe('cardNotAvailable');
  await publish(org.admin, course);
  expect((await learner.call(getCard, bySlug(blank))).title).toBe('Currents');
});

test('a locked lesson is refused everywhere, a learner resumes, and retraining starts afresh', async () => {
  const course = await newCourse();
  const file = await org.admin.uploadFile('Port is left.', 'notes.txt');
  const [a, extra] = [await lessonOf(course, 'Knots'), await lessonOf(course, 'History')];
  const b = await lessonOf(course, 'Notes', { cardType: 'file', attachment: { fileId: file.id } });
  await publish(org.admin, course, outlineWith([[a, optional(extra)], [b]], { isOrdered: true }));
  const download = async () =>
    (await org.app.server.inject({ url: fileUrl(file.id), headers: learner.headers() })).statusCode;
  const resumeId = async () => (await learner.call(getPlan, course)).resumeId;

  expect(await statesIn(learner, course)).toEqual(['not_started', 'order', 'order']);
  for (const endpoint of [getCard, getProgress, getPlan, startCard, completeCard])
    expect(await learner.refusal(endpoint, b)).toBe('stepLocked');
  expect(await learner.refusal(openStep, { id: course.id, cardId: b.id })).toBe('stepLocked');
  expect(await download()).toBe(404);

  await learner.call(completeCard, a);
  expect(await progressOf(learner, course)).toBe('in_progress 50');
  expect([await download(), await resumeId()]).toEqual([200, extra.id]);
  await learner.call(openStep, { id: course.id, cardId: b.id });
  expect(await resumeId()).toBe(b.id);
  await learner.call(completeCard, b);
  expect(await progressOf(learner, course)).toBe('completed 100');

  await publish(org.admin, course, { change: 'retraining' });
  expect(await statesIn(learner, course)).toEqual(['not_started', 'order', 'order']);
  expect(await progressOf(learner, course)).toBe('in_progress 0');
  await learner.call(completeCard, a);
  await learner.call(completeCard, b);
  expect(await progressOf(learner, course)).toBe('completed 100');
});

test('a course waits for its least average score, and there is always a way to reach it', async () => {
  const course = await newCourse();
  const statement = (points) => ({ type: 'true_false', text: 'Sure?', isTrue: true, points });
  const quizOf = (title, questions) =>
    lessonOf(course, title, {
      cardType: 'quiz',
      quiz: { passMark: 50, maxAttempts: 1, questions },
    });
  const a = await quizOf('Easy', [statement(1)]);
  const b = await quizOf('Hard', [statement(59), statement(1), statement(40)]);
  const blank = await quizOf('Blank', [{ text: 'Half done' }]);
  const refused = await org.admin.send(
    updateCard,
    await nextVersion(org.admin, course, outlineWith([[blank]])),
  );
  expect(refused.json().errors[0].message).toMatch(/^Question 1 of “Blank” is not ready\. \w/);
  await publish(org.admin, course, outlineWith([[a, b]], { leastScore: 80 }));

  async function answer({ id }, ...areRight) {
    const attemptId = (await learner.call(startQuizAttempt, { id })).id;
    const answers = areRight.map((isRight, question) => ({ question, chosen: [isRight ? 0 : 1] }));
    await learner.call(finishQuizAttempt, { id, attemptId, answers });
  }
  const retake = ({ id }) => learner.refusal(retakeItem, { id: course.id, cardId: id });

  await answer(b, true, false, false);
  expect(await retake(b)).toBe('nothingToRetake');
  await answer(a, true);
  expect(await progressOf(learner, course)).toBe('in_progress 99');
  expect((await learner.call(getPlan, course)).root).toMatchObject({
    isShortOfScore: true,
    averageScore: 79.5,
  });
  expect([await retake(a), await retake(b)]).toEqual(['nothingToRetake', 'not refused']);

  // The retake's only attempt fails.
  await answer(b, false, false, false);
  expect(await progressOf(learner, course)).toBe('in_progress 50');
  expect(await retake(b)).toBe('not refused');
  await answer(b, true, true, false);
  expect(await learner.call(getProgress, course)).toMatchObject({ state: 'completed', score: 80 });
  expect(await retake(b)).toBe('nothingToRetake');
});
