import { expect, test, vi } from 'vitest';
import { archiveCard, createCard, updateCard } from '#contract/authoring.ts';
import { getCard } from '#contract/content.ts';
import { acknowledgeCard, getGates, listGateNames } from '#contract/gates.ts';
import { completeCard, listCards } from '#contract/learning.ts';
import { createLesson, getPlan, openStep } from '#contract/outlines.ts';
import { getPoll } from '#contract/polls.ts';
import { stepsOf as playerSteps } from '#rules/outline-steps.ts';
import { stepsOf } from '#testing/gates.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { nextVersion, outlineWith, progressOf, publish, statesIn } from '#testing/outlines.ts';

const statement = 'I agree.';

test('gates that nobody could pass are refused, and a draft’s do not count', async () => {
  const org = await newOrganisation();
  const lea = await org.person('Lea');
  const first = await org.card({ title: 'First' });
  const second = await org.card({ title: 'Second', gates: { prerequisiteIds: [first.id] } });
  const pathway = await org.card({ cardType: 'pathways', ...outlineWith([[second]]) });
  const refusal = async (card, changes) =>
    org.admin.refusal(updateCard, await nextVersion(org.admin, card, changes));

  for (const [gates, expected] of [
    [{ preWorkIds: [first.id] }, 'preWorkIds requiresItself'],
    [{ postWorkIds: [second.id] }, 'postWorkIds waitsForThis'],
    [{ prerequisiteIds: [pathway.id] }, 'prerequisiteIds waitsForThis'],
    [{ prerequisiteIds: [9999] }, 'prerequisiteIds unknownItem'],
    [{ preWorkIds: [second.id], postWorkIds: [second.id] }, 'postWorkIds repeated'],
    [{ enrolmentApproval: { by: 'people' } }, 'enrolmentApproval.personIds noApprover'],
    [{ evaluation: {} }, 'evaluation noQuestions'],
    [
      { evaluation: { questions: [{ id: 'a', kind: 'text' }] } },
      'evaluation.questions.0.text required',
    ],
    [{ acknowledgement: { statement: ' ' } }, 'acknowledgement.statement required'],
    [{ signature: {} }, 'signature.meaning required'],
  ])
    expect(await refusal(first, { gates })).toBe(`invalidInput gates.${expected}`);
  const last = await org.card({ gates: { prerequisiteIds: [pathway.id] } });
  expect(await refusal(pathway, outlineWith([[last]]))).toBe('invalidInput outline waitsForThis');
  await org.set({ arePublicCardsAllowed: true });
  expect(await refusal(second, { audience: 'public' })).toBe(
    'invalidInput audience publicHasNoGates',
  );

  await publish(org.admin, first, { status: 'draft', gates: { signature: {} } });
  expect((await lea.call(completeCard, first)).state).toBe('completed');

  const closed = await org.card({ title: 'Board', audience: 'chosen', personIds: [org.admin.id] });
  const own = { cardType: 'article', title: 'Mine', gates: { prerequisiteIds: [closed.id] } };
  expect(await lea.refusal(createCard, own)).toBe('invalidInput gates.prerequisiteIds unknownItem');
  await publish(org.admin, second, { gates: own.gates });
  expect((await lea.call(getGates, second)).steps[0].cards).toEqual([
    { card: null, isDone: false },
  ]);
  await publish(org.admin, second, { body: 'The code is marzipan.', summary: '' });
  expect(await lea.call(getCard, { id: second.slug })).toMatchObject({ body: '', summary: '' });
  expect((await lea.call(listCards, { q: 'marzipan' })).items).toEqual([]);
  const options = [{ text: 'Yes' }, { text: 'No' }];
  const poll = await org.card({ cardType: 'poll', poll: { options }, gates: own.gates });
  expect(await lea.refusal(getPoll, poll)).toBe('prerequisitesPending');
  expect((await org.admin.call(listGateNames, second)).cards).toContainEqual({
    id: closed.id,
    name: 'Board',
    isLive: true,
    isLimited: true,
  });
});

test('those who wait follow changes to the gates, and to the cards that the gates name', async () => {
  const org = await newOrganisation();
  const lea = await org.person('Lea');
  const [basics, practice] = [await org.card(), await org.card()];
  const gates = { prerequisiteIds: [basics.id], postWorkIds: [practice.id] };
  const [one, two] = [
    await org.card({ gates }),
    await org.card({ gates: { signature: { meaning: 'Yes' } } }),
  ];
  const completes = (card) =>
    vi.waitFor(async () => expect(await progressOf(lea, card)).toBe('completed 100'), 60_000);

  await lea.call(completeCard, basics);
  await publish(org.admin, basics, { change: 'retraining' });
  expect(await lea.refusal(completeCard, one)).toBe('prerequisitesPending');
  for (const card of [basics, one, two]) await lea.call(completeCard, card);
  expect(await stepsOf(lea, one)).toBe('prerequisites passed, postWork due');

  await org.admin.call(archiveCard, practice);
  await completes(one);
  await publish(org.admin, two, { gates: {} });
  await completes(two);

  const licence = await org.card({ certificate: { validMonths: 1 } });
  const advanced = await org.card({ gates: { prerequisiteIds: [licence.id] } });
  await lea.call(completeCard, licence);
  expect(await stepsOf(lea, advanced)).toBe('prerequisites passed');
  org.clock.set(new Date('2025-04-10T09:00:00Z'));
  expect(await stepsOf(await org.signedIn(lea.id), advanced)).toBe('prerequisites due');
});

test('a course’s gates close its lessons, and are steps of a pathway that holds it', async () => {
  const org = await newOrganisation();
  const lea = await org.person('Lea');
  const basics = await org.card();
  const course = await org.card({ cardType: 'course', status: 'draft' });
  const gates = { prerequisiteIds: [basics.id], acknowledgement: { statement } };
  const lesson = await org.admin.call(createLesson, {
    id: course.id,
    cardType: 'article',
    title: 'Lesson',
    body: 'Text.',
    gates,
  });
  await publish(org.admin, course, { gates, ...outlineWith([[lesson]]) });
  const pathway = await org.card({ cardType: 'pathways', ...outlineWith([[course]]) });
  async function player() {
    const plan = await lea.call(getPlan, pathway);
    return [playerSteps(plan).map(({ item }) => item.card.id), plan.resumeId];
  }

  expect(await statesIn(lea, course)).toEqual(['gate']);
  expect(await lea.refusal(getCard, { id: lesson.slug })).toBe('stepBehindGate');
  expect(await lea.refusal(completeCard, lesson)).toBe('stepBehindGate');
  expect(await player()).toEqual([[course.id, lesson.id], course.id]);
  await lea.call(openStep, { id: pathway.id, cardId: course.id });

  await lea.call(completeCard, basics);
  expect(await player()).toEqual([[lesson.id], lesson.id]);
  expect((await lea.call(completeCard, lesson)).state).toBe('completed');
  expect(await player()).toEqual([[lesson.id, course.id], course.id]);
  expect(await progressOf(lea, pathway)).toBe('in_progress 0');

  await lea.call(acknowledgeCard, { id: course.id, statement });
  expect(await progressOf(lea, pathway)).toBe('completed 100');
});
