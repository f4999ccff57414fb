import { beforeAll, expect, test, vi } from 'vitest';
import {
  archiveCard,
  createCard,
  deleteCard,
  restoreCard,
  updateCard,
} from '#contract/authoring.ts';
import { createGroup, joinGroup, leaveGroup } from '#contract/groups.ts';
import { completeCard, listCards, startCard } from '#contract/learning.ts';
import { createLesson, getPlan, openStep, retakeItem } from '#contract/outlines.ts';
import { updateCard as saveCard } from '#modules/content/api.ts';
import { transaction } from '#platform/context.ts';
import { canOverlap, untilItBlocks } from '#testing/locks.ts';
import { newOrganisation } from '#testing/organisation.ts';
import {
  nextVersion,
  optional,
  outlineWith,
  progressOf,
  publish,
  statesIn,
} from '#testing/outlines.ts';

let org, learner, other;
beforeAll(async () => {
  org = await newOrganisation();
  learner = await org.person('Learner');
  other = await org.person('Other');
});

const articles = (count) => Promise.all(Array.from({ length: count }, () => org.card()));
const pathway = (items, fields = {}) =>
  org.card({ cardType: 'pathways', ...outlineWith([items]), ...fields });
const completionsOf = ({ id }) =>
  org.ctx.db.selectFrom('completions').selectAll().where('cardId', '=', id).execute();
const comesTo = (person, card, progress) =>
  vi.waitFor(async () => expect(await progressOf(person, card)).toBe(progress), 20_000);

test('a completion stays when an item is added or removed, and others follow the change', async () => {
  const [a, b, c] = await articles(3);
  const whole = await pathway([a, b]);
  for (const person of [learner, other]) {
    await person.call(startCard, whole);
    await person.call(completeCard, a);
    await person.call(completeCard, a);
  }
  expect(await progressOf(learner, whole)).toBe('in_progress 50');
  await learner.call(completeCard, b);
  await learner.call(completeCard, b);
  expect(await learner.refusal(completeCard, whole)).toBe('cardNotSelfCompleted');

  await publish(org.admin, whole, outlineWith([[a, b, c]]));
  await comesTo(other, whole, 'in_progress 33');
  expect((await learner.call(getPlan, whole)).root).toMatchObject({ percent: 100, done: 2 });

  await publish(org.admin, whole, outlineWith([[a]]));
  await comesTo(other, whole, 'completed 100');
  expect(await progressOf(learner, whole)).toBe('completed 100');
  expect(await completionsOf(whole)).toMatchObject([
    { personId: learner.id, cardVersion: 1, source: 'rolled_up' },
    { personId: other.id, cardVersion: 3 },
  ]);
});

test('an empty pathway is not published, and one that has been emptied earns nothing', async () => {
  const [a] = await articles(1);
  const whole = await pathway([], { status: 'draft' });
  for (const items of [[], [optional(a)]])
    expect(
      await org.admin.refusal(
        updateCard,
        await nextVersion(org.admin, whole, outlineWith([items])),
      ),
    ).toBe('invalidInput outline nothingRequired');

  await publish(org.admin, whole, outlineWith([[a]]));
  await org.admin.call(archiveCard, a);
  await learner.call(startCard, whole);
  expect(await progressOf(learner, whole)).toBe('in_progress 0');
  expect(await learner.call(getPlan, whole)).toMatchObject({
    root: { percent: 0, required: 0, unavailable: 1 },
    resumeId: null,
  });

  const [b] = await articles(1);
  const around = await pathway([whole, b]);
  await learner.call(completeCard, b);
  expect((await learner.call(startCard, around)).state).toBe('completed');
});

test('the last two items, completed at the same moment, complete the pathway once', async () => {
  const pairs = await Promise.all([1, 2, 3, 4, 5].map(() => articles(2)));
  for (const items of pairs) {
    const whole = await pathway(items);
    await learner.call(startCard, whole);
    await Promise.all(items.map((item) => learner.call(completeCard, item)));
    expect(await completionsOf(whole)).toHaveLength(1);
  }
});

test.runIf(canOverlap)(
  'on PostgreSQL, retraining holds up only its own learners, and their last item does not earn the new version',
  async () => {
    const [a, unrelated] = await articles(2);
    const whole = await pathway([a]);
    await learner.call(startCard, whole);
    const input = updateCard.input.parse(
      await nextVersion(org.admin, whole, { change: 'retraining' }),
    );

    const asAdmin = { ...org.ctx, actor: { ...org.ctx.actor, id: org.admin.id } };
    const [finishing] = await transaction(asAdmin, async (ctx) => {
      await saveCard(ctx, input);
      const started = learner.call(completeCard, a);
      await untilItBlocks(ctx);
      expect((await other.call(completeCard, unrelated)).state).toBe('completed');
      return [started];
    });
    expect((await finishing).state).toBe('completed');
    expect(await progressOf(learner, whole)).toBe('not_started 0');
  },
);

test('earlier work counts on starting, and nobody is enrolled who did not start', async () => {
  const [a, b] = await articles(2);
  const whole = await pathway([a, optional(b)]);
  await learner.call(completeCard, a);
  expect(await progressOf(learner, whole)).toBe('not_started 0');
  expect((await learner.call(startCard, whole)).state).toBe('completed');
});

test('an item that is put away or closed to someone is neither named nor required', async () => {
  const group = await org.admin.call(createGroup, { name: 'Insiders', access: 'open' });
  const [a, archived, deleted, inner] = await articles(4);
  const secret = await pathway([inner], {
    title: 'Secret',
    audience: 'chosen',
    groupIds: [group.id],
  });
  const whole = await pathway([secret, archived, deleted, a]);
  await learner.call(joinGroup, group);
  await learner.call(startCard, whole);
  await learner.call(completeCard, a);
  await org.admin.call(archiveCard, archived);
  await org.admin.call(deleteCard, deleted);
  await comesTo(learner, whole, 'in_progress 50');

  const plan = await other.call(getPlan, whole);
  expect(plan).toMatchObject({ root: { required: 1, unavailable: 3 }, nested: [] });
  expect(JSON.stringify(plan)).not.toContain('Secret');
  expect(await other.refusal(openStep, { id: whole.id, cardId: inner.id })).toBe(
    'cardNotAvailable',
  );

  await org.admin.call(archiveCard, whole);
  await learner.call(leaveGroup, group);
  await comesTo(learner, whole, 'in_progress 100');
  await org.admin.call(restoreCard, whole);
  await comesTo(learner, whole, 'completed 100');
});

test('a course in a pathway in a journey is started by opening a lesson, and rolls up', async () => {
  const [skillId] = await org.skills(['Sailing']);
  const teaches = (level) => ({ skills: [{ id: skillId, level }] });
  const course = await org.card({ cardType: 'course', status: 'draft' });
  const lesson = await org.admin.call(createLesson, {
    id: course.id,
    cardType: 'article',
    title: 'Knots',
    body: 'Left over right.',
  });
  await publish(org.admin, course, { ...outlineWith([[lesson]]), ...teaches(1) });
  const [a] = await articles(1);
  const [inner, alreadyDone] = [await pathway([course, a]), await pathway([a])];
  const journey = await org.card({
    cardType: 'journey',
    ...outlineWith([[inner], [alreadyDone]], { isOrdered: true }),
    ...teaches(2),
  });
  const resumeId = async () => (await learner.call(getPlan, journey)).resumeId;

  await learner.call(completeCard, a);
  expect(await resumeId()).toBe(lesson.id);
  await learner.call(openStep, { id: journey.id, cardId: lesson.id });
  expect(await progressOf(learner, inner)).toBe('in_progress 50');
  await learner.call(completeCard, lesson);
  expect(await statesIn(learner, journey)).toEqual(['completed', 'not_started']);

  expect(await resumeId()).toBe(a.id);
  await learner.call(openStep, { id: journey.id, cardId: a.id });
  expect(await learner.call(getPlan, journey)).toMatchObject({
    root: { state: 'completed' },
    resumeId: null,
    skills: [{ name: 'Sailing', levelBefore: 0, levelAfter: 2 }],
  });

  await publish(org.admin, inner, { change: 'retraining' });
  await learner.call(retakeItem, { id: inner.id, cardId: course.id });
  expect(await statesIn(learner, course)).toEqual(['not_started']);
  await learner.call(completeCard, lesson);
  expect(await statesIn(learner, inner)).toEqual(['completed', 'to_retake']);
});

test('retraining an item reopens only that, and retraining the whole asks for each item again', async () => {
  const [a, b] = await articles(2);
  const whole = await pathway([a, b]);
  for (const person of [learner, other]) {
    await person.call(startCard, whole);
    await person.call(completeCard, a);
  }
  await learner.call(completeCard, b);
  const retake = (card) => ({ id: whole.id, cardId: card.id });
  expect(await other.refusal(retakeItem, retake(a))).toBe('nothingToRetake');

  await publish(org.admin, a, { change: 'retraining' });
  await comesTo(other, whole, 'in_progress 0');
  expect(await progressOf(learner, whole)).toBe('completed 100');

  await publish(org.admin, whole, { change: 'retraining' });
  await learner.call(completeCard, a);
  expect(await statesIn(learner, whole)).toEqual(['completed', 'to_retake']);
  expect(await progressOf(learner, whole)).toBe('in_progress 50');
  expect(await progressOf(learner, b)).toBe('completed 100');

  await learner.call(retakeItem, retake(b));
  const history = await learner.call(listCards, { progress: 'completed', pageSize: 100 });
  expect(history.items.map(({ id }) => id)).toContain(b.id);
  await learner.call(completeCard, b);
  expect(await completionsOf(whole)).toMatchObject([{ cardVersion: 1 }, { cardVersion: 2 }]);
  expect(await completionsOf(b)).toHaveLength(2);
});

test('nobody gets a fresh go at a card by retraining a pathway of their own', async () => {
  const [a] = await articles(1);
  const fields = { cardType: 'pathways', title: 'Mine', status: 'published' };
  const own = await learner.call(createCard, { ...fields, ...outlineWith([[a]]) });
  await learner.call(completeCard, a);
  await learner.call(startCard, own);
  await publish(learner, own, { change: 'retraining' });
  expect(await learner.refusal(retakeItem, { id: own.id, cardId: a.id })).toBe('nothingToRetake');
  expect((await learner.call(startCard, own)).state).toBe('completed');
});
