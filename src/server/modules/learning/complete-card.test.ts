import { beforeEach, expect, test } from 'vitest';
import { updateCard } from '#contract/authoring.ts';
import { completeCard, getProgress, listCards, startCard } from '#contract/learning.ts';
import { declareSkill, listMySkills, undeclareSkill } from '#contract/skills.ts';
import { newOrganisation } from '#testing/organisation.ts';

let org, learner, skillId, card;
beforeEach(async () => {
  org = await newOrganisation();
  learner = await org.person('Learner');
  [skillId] = await org.skills(['Sailing']);
  card = await org.card({ skills: [{ id: skillId, level: 2 }] });
});

const completions = () => org.ctx.db.selectFrom('completions').selectAll().execute();
const sailing = async () => (await learner.call(listMySkills)).items[0];

test('progress moves from not started to completed, for that person alone', async () => {
  expect(await learner.call(getProgress, card)).toMatchObject({
    state: 'not_started',
    actions: ['start', 'complete'],
  });
  await learner.call(startCard, card);
  expect((await learner.call(listCards, { progress: 'in_progress' })).total).toBe(1);
  await learner.call(completeCard, card);
  expect(await learner.call(startCard, card)).toEqual({
    state: 'completed',
    percent: 100,
    outdatedCompletionAt: null,
    isHeld: false,
    completedAt: '2025-03-03T09:00:00.000Z',
  });
  expect((await org.admin.call(getProgress, card)).state).toBe('not_started');
});

test('a completion adds evidence, which outlasts a declaration and never lowers a level', async () => {
  await learner.call(declareSkill, { skillId, level: 1 });
  expect((await learner.call(completeCard, card)).skills).toMatchObject([
    { name: 'Sailing', levelBefore: 1, levelAfter: 2 },
  ]);
  await learner.call(declareSkill, { skillId, level: 3 });
  expect(await sailing()).toMatchObject({ level: 3, declaredLevel: 3 });
  await learner.call(undeclareSkill, { skillId });
  expect(await sailing()).toMatchObject({
    level: 2,
    declaredLevel: null,
    evidence: [{ source: 'content', origin: { id: card.id }, isVerified: false }],
  });
  expect(await learner.refusal(declareSkill, { skillId, level: 4 })).toBe(
    'invalidInput level unknownLevel',
  );
});

test('the same completion sent several times at once is one record', async () => {
  const answers = await Promise.all([1, 2, 3, 4].map(() => learner.call(completeCard, card)));
  expect(answers.map(({ state }) => state)).toEqual(Array(4).fill('completed'));
  expect(await completions()).toHaveLength(1);
});

test('editing and archiving leave a completion, its version and its evidence as they were', async () => {
  await learner.call(completeCard, card);
  await org.admin.call(updateCard, { ...card, title: 'Changed', skills: [], status: 'archived' });

  expect(await completions()).toMatchObject([{ cardVersion: 1, source: 'self' }]);
  expect((await sailing()).evidence[0].origin.name).toBe('A lesson');
  expect([
    (await learner.call(listCards)).total,
    (await learner.call(listCards, { progress: 'completed' })).total,
  ]).toEqual([0, 1]);
  expect(await org.admin.refusal(completeCard, card)).toBe('cardNotPublished');
});
