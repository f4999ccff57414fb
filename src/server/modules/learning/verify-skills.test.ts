import { beforeAll, expect, test } from 'vitest';
import { createCard } from '#contract/authoring.ts';
import { completeCard, startCard } from '#contract/learning.ts';
import { getRoleMatch } from '#contract/matching.ts';
import { finishQuizAttempt, startQuizAttempt } from '#contract/quizzes.ts';
import { voidCompletion } from '#contract/records.ts';
import { reviewSkills } from '#contract/skill-assessments.ts';
import * as tags from '#contract/skill-tags.ts';
import { listMySkills } from '#contract/skills.ts';
import { mergeSkill } from '#contract/taxonomy-editing.ts';
import { saveJobRoles } from '#modules/job-roles/api.ts';
import { updatePerson } from '#modules/people/api.ts';
import { transaction } from '#platform/context.ts';
import { decideAll } from '#testing/gates.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { optional, outlineWith, publish } from '#testing/outlines.ts';
import { recordPastCompletions } from './record-past.ts';

let org, curator, author, boss, lea;
beforeAll(async () => {
  org = await newOrganisation();
  curator = await org.person('Cora', 'curator');
  [author, boss, lea] = [await org.person('Al'), await org.person('Max'), await org.person('Lea')];
  await updatePerson(org.ctx, lea.id, { managerId: boss.id });
});

const questions = [{ type: 'true_false', text: 'Is it?', isTrue: true }];
const quiz = (passMark = 80) => ({ cardType: 'quiz', quiz: { questions, passMark } });
const tick = () => org.clock.set(new Date(org.clock.now().getTime() + 1000));

/** A card that teaches a new skill of this name at level 2. */
async function teaching(name, fields = {}, by = author) {
  const [id] = await org.skills([name]);
  const skills = [{ id, level: 2 }];
  const card = await by.call(createCard, {
    cardType: 'article',
    title: name,
    body: 'Text.',
    status: 'published',
    skills,
    ...fields,
  });
  return { id: card.id, skills, name };
}

const confirm = ({ id, skills }) => curator.call(tags.confirmSkillTags, { id, skills });

async function pass(person, { id }) {
  const attempt = await person.call(startQuizAttempt, { id });
  const answers = [{ question: 0, chosen: [0] }];
  await person.call(finishQuizAttempt, { id, attemptId: attempt.id, answers });
}

function importFor(person, card) {
  const past = { completedAt: org.clock.now(), score: 100, creditMinutes: 0, expiresAt: null };
  return transaction(org.ctx, (ctx) =>
    recordPastCompletions(ctx, 'imported', [{ ...past, personId: person.id, cardId: card.id }]),
  );
}

async function held(person, { name }) {
  const skill = (await person.call(listMySkills, { pageSize: 200 })).items.find(
    (other) => other.name === name,
  );
  return `${skill.level}${skill.isVerified ? ' verified' : ''}`;
}

const verifies = async (person, { id }) => (await person.call(tags.getSkillTags, { id })).verifies;

test('a passed quiz verifies while its tags are confirmed, for all but its author and its curator', async () => {
  const card = await teaching('Quizzed', quiz());
  await pass(lea, card);
  expect(await held(lea, card)).toBe('2');
  await confirm(card);
  expect(await held(lea, card)).toBe('2 verified');

  const seen = [];
  for (const person of [boss, author, curator]) {
    const promised = await verifies(person, card);
    await pass(person, card);
    seen.push([promised, await held(person, card)]);
  }
  expect(seen).toEqual([
    [true, '2 verified'],
    [false, '2'],
    [false, '2'],
  ]);
  await curator.call(tags.withdrawSkillTags, card);
  expect(await held(lea, card)).toBe('2');
  await confirm(card);
  expect([await held(author, card), await held(curator, card)]).toEqual(['2', '2']);
});

test('it takes a pass mark or an approval, earned here', async () => {
  const read = await teaching('Read');
  const practised = await teaching('Practised', quiz(null));
  const approved = await teaching('Approved', { gates: { completionApproval: {} } }, org.admin);
  const imported = await teaching('Imported', quiz());
  const cards = [read, practised, approved, imported];
  for (const card of cards) await confirm(card);
  expect(await Promise.all(cards.map((card) => verifies(lea, card)))).toEqual([
    false,
    false,
    true,
    true,
  ]);

  await lea.call(completeCard, read);
  await pass(lea, practised);
  await lea.call(completeCard, approved);
  await decideAll(boss);
  await importFor(lea, imported);
  expect(await Promise.all(cards.map((card) => held(lea, card)))).toEqual([
    '2',
    '2',
    '2 verified',
    '2',
  ]);
});

test('the newest completion that stands decides', async () => {
  const card = await teaching('Voided', quiz());
  await confirm(card);
  await pass(lea, card);
  tick();
  const [id] = await importFor(lea, card);
  expect(await held(lea, card)).toBe('2');
  await org.admin.call(voidCompletion, { id, version: 0, reason: 'Someone else’s' });
  expect(await held(lea, card)).toBe('2 verified');
});

test('a pathway is graded by an item that it requires, unless the learner wrote that item', async () => {
  const [exam, own, text] = [
    await teaching('Exam', quiz()),
    await teaching('Own exam', quiz(), lea),
    await teaching('Text'),
  ];
  const pathway = (name, items) =>
    teaching(name, { cardType: 'pathways', ...outlineWith([items]) });
  const inner = await pathway('Inner', [exam]);
  const pathways = [
    await pathway('Nested', [text, inner]),
    await pathway('Optional', [text, optional(exam)]),
    await pathway('Self-set', [text, own]),
  ];
  for (const card of pathways) await confirm(card);
  const promised = await Promise.all(pathways.map((card) => verifies(lea, card)));
  expect(promised).toEqual([true, false, false]);

  for (const card of [inner, ...pathways]) await lea.call(startCard, card);
  await pass(lea, exam);
  await pass(lea, own);
  await lea.call(completeCard, text);
  expect(await Promise.all(pathways.map((card) => held(lea, card)))).toEqual([
    '2 verified',
    '2',
    '2',
  ]);
});

test('a changed tag must be confirmed again, and what it gave before stays', async () => {
  const card = await teaching('Changed', quiz());
  const waiting = async () =>
    (await curator.call(tags.listSkillTags, { q: 'Changed', show: 'waiting' })).total;
  await confirm(card);
  await pass(lea, card);
  await publish(author, card, { summary: 'Reworded' });
  expect(await waiting()).toBe(0);

  await publish(author, card, { skills: [{ ...card.skills[0], level: 3 }] });
  expect(await waiting()).toBe(1);
  expect(await curator.refusal(tags.confirmSkillTags, card)).toBe('skillTagsChanged');
  expect(await author.refusal(tags.confirmSkillTags, card)).toBe('forbidden');
  await pass(boss, card);
  expect([await held(lea, card), await held(boss, card)]).toEqual(['2 verified', '3']);
});

test('a confirmation outlasts a merge of its skill', async () => {
  const card = await teaching('Old name', quiz());
  const [intoId] = await org.skills(['New name']);
  await confirm(card);
  await org.admin.call(mergeSkill, { id: card.skills[0].id, intoId });
  await pass(lea, card);
  expect(await held(lea, { name: 'New name' })).toBe('2 verified');
});

test('after a manager’s rating, a match offers only content that verifies', async () => {
  const card = await teaching('Rated', quiz());
  await saveJobRoles(org.ctx, {
    source: null,
    roles: [{ externalId: 'R', title: 'R', description: '', family: null, alternativeLabels: [] }],
    requirements: [{ from: 'R', to: 'Rated', isRequired: true, level: 2 }],
  });
  const role = await org.ctx.db.selectFrom('jobRoles').select('id').executeTakeFirst();
  const ratings = [{ skillId: card.skills[0].id, level: 1 }];
  await boss.call(reviewSkills, { personId: lea.id, ratings });
  tick();
  expect(await lea.call(getRoleMatch, role)).toMatchObject({ score: 50, bestNextStep: null });
  await confirm(card);
  expect((await lea.call(getRoleMatch, role)).bestNextStep).toMatchObject({ gain: 50 });
  await pass(lea, card);
  expect((await lea.call(getRoleMatch, role)).score).toBe(100);
});
