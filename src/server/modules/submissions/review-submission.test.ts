import { beforeAll, expect, test } from 'vitest';
import { startActing } from '#contract/accounts.ts';
import { createCard, deleteCard } from '#contract/authoring.ts';
import { getCard } from '#contract/content.ts';
import { completeCard, getProgress, startCard } from '#contract/learning.ts';
import { saveLibraryFile } from '#contract/media-library.ts';
import { downloadFile } from '#contract/media.ts';
import { createLesson, retakeItem } from '#contract/outlines.ts';
import * as submissions from '#contract/submissions.ts';
import { lockLearningOf } from '#modules/learning/api.ts';
import { transaction } from '#platform/context.ts';
import { republish } from '#testing/cards.ts';
import { canOverlap, untilItBlocks } from '#testing/locks.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { optional, outlineWith, publish } from '#testing/outlines.ts';
import { submitWork as handIn } from './submit-work.ts';

const { getProjectCard, submitWork, withdrawSubmission, reviewSubmission } = submissions;
const { getReviewDesk, listSubmissions, getSubmission, listNamedReviewers } = submissions;

let org, author, reviewer, kim, lee;
beforeAll(async () => {
  org = await newOrganisation();
  [author, reviewer, kim, lee] = await Promise.all(
    ['Author', 'Reviewer', 'Kim', 'Lee'].map((name) => org.person(name)),
  );
});

const fieldsOf = (title, fields) => ({
  cardType: 'project',
  title,
  body: 'Survey a roof.',
  status: 'published',
  project: { reviewerIds: [reviewer.id] },
  ...fields,
});
const newProject = (title, fields = {}) => author.call(createCard, fieldsOf(title, fields));

async function submit(learner, { id }, work = {}) {
  const made = await learner.call(submitWork, { id, text: 'My work', ...work });
  return { id, submissionId: made.id };
}

test('work goes back with feedback, comes again, and its approval completes the card', async () => {
  const card = await newProject('Roof', { audience: 'chosen', personIds: [kim.id, lee.id] });
  const file = await kim.uploadFile('South-facing, 30 degrees', 'survey.txt');
  const first = await submit(kim, card, { fileIds: [file.id], link: 'https://example.com/roof' });
  expect(await kim.refusal(submitWork, { id: card.id, text: 'Again' })).toBe('submissionWaiting');
  for (const told of [author, reviewer])
    expect(await told.inbox()).toEqual(['Kim handed in work for “Roof”']);

  // The reviewer is outside the audience, and still reviews.
  expect(await reviewer.refusal(getCard, { id: card.slug })).toBe('cardNoAccess');
  expect(await reviewer.call(getReviewDesk, { id: card.slug })).toMatchObject({
    card: { mayOpen: false },
    counts: { pending: 1 },
  });
  const statuses = [];
  for (const caller of [kim, reviewer, author, lee, org.visitor()])
    statuses.push((await caller.send(downloadFile, { id: file.id })).statusCode);
  expect(statuses).toEqual([200, 200, 200, 404, 404]);
  for (const endpoint of [getReviewDesk, listSubmissions, getSubmission, reviewSubmission])
    expect(await lee.refusal(endpoint, { ...first, decision: 'approved' })).toBe('forbidden');
  expect(await lee.refusal(submitWork, { id: card.id, fileIds: [file.id] })).toBe(
    'fileNotAvailable',
  );

  const returning = { ...first, decision: 'returned' };
  expect(await reviewer.refusal(reviewSubmission, returning)).toBe(
    'invalidInput feedback feedbackNeeded',
  );
  await reviewer.call(reviewSubmission, { ...returning, feedback: 'Add the shading.', score: 10 });
  expect(await author.inbox()).toEqual([]);
  expect((await kim.call(getProgress, card)).state).toBe('in_progress');

  const second = await submit(kim, card, { fileIds: [file.id] });
  await republish(author, card, () => ({ body: 'Survey two roofs.' }));
  expect(await author.call(getSubmission, second)).toMatchObject({
    brief: '<p>Survey a roof.</p>',
    earlier: [{ feedback: 'Add the shading.' }],
    actions: ['decide'],
  });
  await author.call(reviewSubmission, { ...second, decision: 'approved', score: 90 });

  expect(await kim.call(getProgress, card)).toMatchObject({ state: 'completed', score: 90 });
  expect(await kim.inbox()).toEqual([
    'Author approved your work for “Roof”',
    'Reviewer sent back your work for “Roof”',
  ]);
  expect(await kim.call(getProjectCard, card)).toMatchObject({
    actions: [],
    submissions: [
      { state: 'approved', files: [{ name: 'survey.txt' }] },
      { state: 'returned', score: null, reviewer: { name: 'Reviewer' } },
    ],
  });
  expect((await reviewer.call(listSubmissions, card)).items).toMatchObject([{ state: 'approved' }]);
  expect(await kim.refusal(submitWork, { id: card.id, text: 'More' })).toBe('alreadyCompleted');

  const proxy = await org.signedIn(org.admin.id);
  await proxy.call(startActing, { personId: kim.id, type: 'user_dashboard' });
  expect(JSON.stringify(await proxy.call(getProjectCard, card))).not.toMatch(
    /My work|survey|shading/,
  );
  expect(await proxy.refusal(downloadFile, { id: file.id })).toBe('fileNotAvailable');

  await republish(author, card, () => ({ project: { reviewerIds: [] } }));
  expect(await reviewer.refusal(downloadFile, { id: file.id })).toBe('fileNotAvailable');
  expect((await author.call(listNamedReviewers, card)).items).toMatchObject([{ name: 'Reviewer' }]);
});

test('of two reviewers at once, only one decides', async () => {
  const card = await newProject('Race');
  const ids = await submit(lee, card);
  const results = await Promise.all([
    author.refusal(reviewSubmission, { ...ids, decision: 'approved' }),
    reviewer.refusal(reviewSubmission, { ...ids, decision: 'returned', feedback: 'No.' }),
  ]);
  expect(results.toSorted()).toEqual(['not refused', 'submissionNotWaiting']);
  expect((await lee.call(getProgress, card)).state).toBe(
    results[0] === 'not refused' ? 'completed' : 'in_progress',
  );
  expect((await lee.inbox()).filter((message) => message.includes('Race'))).toHaveLength(1);
});

test('nobody reviews their own work, and curators are asked when nobody else is left', async () => {
  const card = await newProject('Own', { project: {} });
  const ids = await submit(author, card);
  expect(await author.call(getSubmission, ids)).toMatchObject({ isOwn: true, actions: [] });
  expect(await author.refusal(reviewSubmission, { ...ids, decision: 'approved' })).toBe(
    'ownSubmission',
  );
  expect(await org.admin.inbox()).toEqual(['Author handed in work for “Own”']);
});

test('waiting work can be withdrawn, and retraining outdates it', async () => {
  const card = await newProject('Changing');
  const withdrawn = await submit(kim, card);
  expect(await lee.refusal(withdrawSubmission, withdrawn)).toBe('notFound');
  await kim.call(withdrawSubmission, withdrawn);
  expect(await author.refusal(getSubmission, withdrawn)).toBe('notFound');
  expect((await author.call(listSubmissions, card)).total).toBe(0);

  const ids = await submit(kim, card);
  await republish(author, card, () => ({ change: 'retraining' }));
  expect(await author.refusal(reviewSubmission, { ...ids, decision: 'approved' })).toBe(
    'submissionNotWaiting',
  );
  expect((await kim.inbox())[0]).toMatch(/^“Changing” changed before your work was reviewed/);
  expect(await reviewer.inbox()).toEqual([]);
  expect(await kim.call(getProjectCard, card)).toMatchObject({
    actions: ['submit'],
    submissions: [{ state: 'outdated' }, { state: 'withdrawn' }],
  });
});

test('waiting work is set aside when its course is taken again, and closed when that is deleted', async () => {
  const course = await org.card({ cardType: 'course', status: 'draft' });
  const lessonOf = (fields) => org.admin.call(createLesson, { ...fields, id: course.id });
  const reading = await lessonOf({ cardType: 'article', title: 'Read', body: 'This.' });
  const card = await lessonOf(fieldsOf('Again'));
  await publish(org.admin, course, outlineWith([[reading, optional(card)]]));
  const pathway = await org.card({ cardType: 'pathways', ...outlineWith([[course]]) });
  const ids = await submit(lee, card);
  await lee.call(completeCard, reading);
  await lee.call(startCard, pathway);

  await publish(org.admin, pathway, { change: 'retraining' });
  await lee.call(retakeItem, { id: pathway.id, cardId: course.id });
  expect(await reviewer.refusal(reviewSubmission, { ...ids, decision: 'approved' })).toBe(
    'submissionNotWaiting',
  );
  expect((await reviewer.call(getProjectCard, card)).waitingCount).toBe(0);
  expect(await reviewer.inbox()).toEqual([]);

  const approval = { ...(await submit(lee, card)), decision: 'approved' };
  await org.admin.call(deleteCard, course);
  expect(await reviewer.refusal(getSubmission, approval)).toBe('cardNotAvailable');
  expect(await org.admin.refusal(reviewSubmission, approval)).toBe('cardIsDeleted');
});

test.runIf(canOverlap)(
  'on PostgreSQL, handing in a file does not deadlock with retraining a card that has it too',
  async () => {
    const { id: fileId } = await org.admin.uploadFile('Name:', 'form.txt');
    await org.admin.call(saveLibraryFile, { id: fileId, title: 'Form', alt: '' });
    const form = await org.card({ cardType: 'file', attachment: { fileId } });
    const { id } = await newProject('Forms');

    const asKim = { ...org.ctx, actor: { id: kim.id, permissions: [] } };
    const [retraining] = await transaction(asKim, async (ctx) => {
      await lockLearningOf(ctx, kim.id, form.id);
      const started = Promise.allSettled([publish(org.admin, form, { change: 'retraining' })]);
      await untilItBlocks(ctx);
      await handIn(ctx, { id, text: '', link: '', fileIds: [fileId] });
      return [started];
    });
    expect(await retraining).toMatchObject([{ value: { publishedVersion: 2 } }]);
  },
);

test('what is missing from a project or a submission is named', async () => {
  const refusal = (fields) => author.refusal(createCard, fieldsOf('Bad', fields));
  expect(await refusal({ body: '' })).toBe('invalidInput body required');
  expect(await refusal({ project: { reviewerIds: [999_999] } })).toBe(
    'invalidInput project.reviewerIds unknownItem',
  );

  const { id } = await newProject('Any');
  expect(await kim.refusal(submitWork, { id, text: ' ' })).toBe('submissionEmpty');
  expect(await kim.refusal(submitWork, { id, link: 'javascript:alert(1)' })).toBe(
    'invalidInput link url',
  );
  const strict = await newProject('Files', { project: { requires: ['files'] } });
  expect(await kim.refusal(submitWork, { id: strict.id, text: 'Hello' })).toBe(
    'invalidInput fileIds required',
  );
});
