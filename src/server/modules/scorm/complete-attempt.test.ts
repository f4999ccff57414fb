import { expect, test } from 'vitest';
import { assignCard } from '#contract/assignments.ts';
import { askApproval } from '#contract/gates.ts';
import { getProgress } from '#contract/learning.ts';
import { createLesson } from '#contract/outlines.ts';
import { voidCompletion } from '#contract/records.ts';
import { getScormCard, launchScorm } from '#contract/scorm.ts';
import { updatePerson } from '#modules/people/api.ts';
import { dutiesByName, goTo, settled } from '#testing/assignments.ts';
import { decideAll, stepsOf } from '#testing/gates.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { outlineWith, progressOf, publish } from '#testing/outlines.ts';
import { courseZip, importZip, play, scormCard } from '#testing/scorm.ts';

const [status, bookmark] = ['cmi.core.lesson_status', 'cmi.core.lesson_location'];
const passing = { [status]: 'passed', [bookmark]: 'end', 'cmi.core.score.raw': 90 };
const openingOf = (player) => [player.launch.mode, player.get(status), player.get(bookmark)];
const afresh = ['normal', 'not attempted', ''];

test('a result waits for its approver, and one that is made void or a year old is earned again', async () => {
  const org = await newOrganisation();
  const [max, lea] = [await org.person('Max'), await org.person('Lea')];
  await updatePerson(org.ctx, lea.id, { managerId: max.id });
  const card = await scormCard(
    org,
    courseZip(),
    { mayStartOver: false },
    { gates: { completionApproval: {} }, certificate: { validMonths: 12 } },
  );
  await org.admin.call(assignCard, {
    cardId: card.id,
    personIds: [lea.id],
    dueDate: '2025-03-31',
    recurrence: { startDate: '2025-03-03', frequency: 'annually', renewalDays: 30 },
  });
  await settled(org);
  const certificates = () => org.ctx.db.selectFrom('certificates').select('personId').execute();

  const first = await play(org, lea, card);
  await first.set(passing);
  expect(await stepsOf(lea, card)).toBe('completionApproval waiting');
  expect(openingOf(await play(org, lea, card))).toEqual(['review', 'passed', 'end']);

  // Declining is about the request, so the learner asks again with the same result.
  await decideAll(max, 'declined', 'Tell me first.');
  expect([(await lea.call(getScormCard, card)).actions, await certificates()]).toEqual([
    ['review'],
    [],
  ]);
  await lea.call(askApproval, { id: card.id, gate: 'completionApproval' });
  await decideAll(max);
  expect(await lea.call(getProgress, card)).toMatchObject({ state: 'completed', score: 90 });
  expect(await certificates()).toEqual([{ personId: lea.id }]);

  const { id } = await org.ctx.db.selectFrom('completions').select('id').executeTakeFirstOrThrow();
  await org.admin.call(voidCompletion, { id, version: 0, reason: 'Someone else took it' });
  await first.finish({ [bookmark]: 'still open' });
  expect(await lea.call(getScormCard, card)).toMatchObject({ attempt: null, actions: ['start'] });
  const second = await play(org, lea, card);
  expect(openingOf(second)).toEqual(afresh);
  await second.set(passing);
  await decideAll(max);
  expect(await progressOf(lea, card)).toBe('completed 100');

  await goTo(org, '2026-03-03');
  expect(openingOf(await play(org, await org.signedIn(lea.id), card))).toEqual(afresh);
  expect(await dutiesByName(org)).toEqual({ Lea: ['1 completed 2025-03-31', '2 open 2026-03-31'] });
});

test('a SCORM lesson opens in its turn, completes its course, and starts afresh with it', async () => {
  const org = await newOrganisation();
  const lea = await org.person('Lea');
  const course = await org.card({ cardType: 'course', status: 'draft' });
  const { fileId } = await importZip(org.admin, courseZip());
  const lesson = (title) =>
    org.admin.call(createLesson, { id: course.id, cardType: 'scorm', title, scorm: { fileId } });
  const [one, two] = [await lesson('One'), await lesson('Two')];
  expect(await lea.refusal(launchScorm, { id: one.id })).toBe('cardNotAvailable');
  await publish(org.admin, course, outlineWith([[one, two]], { isOrdered: true }));

  expect(await lea.refusal(launchScorm, { id: two.id })).toBe('stepLocked');
  await (await play(org, lea, one)).finish(passing);
  expect(await progressOf(lea, course)).toBe('in_progress 50');
  const second = await play(org, lea, two);
  expect(openingOf(second)).toEqual(afresh);
  await second.finish(passing);
  expect(await progressOf(lea, course)).toBe('completed 100');

  await publish(org.admin, course, { change: 'retraining' });
  await expect.poll(() => progressOf(lea, course)).not.toBe('completed 100');
  expect(openingOf(await play(org, lea, one))).toEqual(afresh);
});
