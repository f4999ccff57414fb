import { beforeEach, expect, test } from 'vitest';
import { archiveCard } from '#contract/authoring.ts';
import * as plans from '#contract/plans.ts';
import { declareSkill, undeclareSkill } from '#contract/skills.ts';
import { mergeSkill } from '#contract/taxonomy-editing.ts';
import { recordEvidence } from '#modules/skills/api.ts';
import { offer } from '#testing/mentorship.ts';
import { newPlanning, outlineOf, skillIn } from '#testing/plans.ts';
import { advanceAll } from './follow-changes.ts';

let world, org, lea, skill, sql, charts;
beforeEach(async () => {
  world = await newPlanning();
  ({ org, lea, skill } = world);
  [sql, charts] = [
    await world.teach('SQL', 10, 'SQL 2'),
    await world.teach('Charts', 60, 'Charts 2'),
  ];
});

async function started(...about) {
  const plan = await world.plan(...about);
  await lea.call(plans.startPlan, plan);
  return plan;
}

const statesOf = ({ status, steps }) => [
  status,
  ...steps.map((step) =>
    [step, ...step.phases].map((part) => part.status + (part.isNew ? '!' : '')).join(' '),
  ),
];

test('it moves by itself as content is completed and evidence arrives, and tells its owner', async () => {
  const plan = await started(world.scientist, { via: [world.analyst] });
  const states = async () => statesOf(await plan.read());
  expect(await states()).toEqual([
    'IN_PROGRESS',
    'IN_PROGRESS IN_PROGRESS LOCKED',
    'LOCKED LOCKED',
  ]);

  await world.complete(sql);
  expect((await states())[1]).toBe('IN_PROGRESS COMPLETED IN_PROGRESS!');
  await world.hear(lea, 'A new phase');
  expect((await lea.call(plans.listPlans)).items).toMatchObject([{ doneCount: 1, skillCount: 4 }]);
  await lea.call(plans.acknowledgePlan, plan);
  expect((await states())[1]).toBe('IN_PROGRESS COMPLETED IN_PROGRESS');

  await world.complete(charts);
  expect((await states()).slice(1)).toEqual([
    'COMPLETED COMPLETED COMPLETED',
    'IN_PROGRESS! IN_PROGRESS!',
  ]);
  await world.hear(lea, 'A new step');
  expect(await lea.refusal(plans.deletePlan, plan)).toBe('planUnderWay');

  const confirmed = { personId: lea.id, confirmedBy: world.max.id };
  await recordEvidence(org.ctx, [
    { ...confirmed, skillId: skill.SQL, level: 3, source: 'project' },
    { ...confirmed, skillId: skill.Stats, level: 2, source: 'manager' },
  ]);
  await world.hear(lea, 'You have completed your development plan');
  expect(await plan.read()).toMatchObject({
    status: 'COMPLETED',
    startScore: 0,
    completedAt: expect.any(String),
    actions: ['finish', 'share'],
  });
  expect(await lea.refusal(plans.draftPlan, plan)).toBe('planClosed');

  await lea.call(plans.finishPlan, plan);
  const again = await (await world.plan(world.scientist)).read();
  expect(statesOf(again)).toEqual(['DRAFT', 'NO_SKILL_GAPS']);
  expect((await lea.call(plans.listPlans)).items).toMatchObject(
    [again, plan].map(({ id }) => ({ id })),
  );
});

test('a role that changes keeps what was earned, asks for the rest, and lets go of what it dropped', async () => {
  const plan = await started(world.analyst);
  await world.complete(sql);
  await world.hear(lea, 'A new phase');
  await world.require(world.analyst, 'SQL 3, Stats 1');
  const changed = await plan.read();
  expect(statesOf(changed)).toEqual(['IN_PROGRESS', 'IN_PROGRESS COMPLETED COMPLETED']);
  expect([skillIn(changed, 'SQL'), skillIn(changed, 'Charts')]).toMatchObject([
    { state: 'done', level: 2, contents: [{ status: 'COMPLETED' }] },
    { state: 'dropped' },
  ]);
  expect(changed.steps[0].missingSkills).toMatchObject([
    { skill: { name: 'SQL' }, level: 3, isAlreadyInStep: false },
    { skill: { name: 'Stats' }, isAlreadyInStep: false },
  ]);

  // What is added to a running plan waits until its owner starts it.
  await lea.call(plans.draftPlan, plan);
  expect(outlineOf((await plan.read()).steps[0])[2]).toEqual(['DRAFT', 'SQL 3: SQL', 'Stats 1']);
  await lea.call(plans.startPlan, plan);
  expect(statesOf(await plan.read())[1]).toBe('IN_PROGRESS COMPLETED COMPLETED IN_PROGRESS');

  await world.require(world.analyst, 'SQL 2');
  await advanceAll.run(org.ctx);
  await world.hear(lea, 'You have completed your development plan');
});

test('a level that falls undoes no phase, but the step waits for it', async () => {
  const plan = await started(world.analyst);
  await lea.call(declareSkill, { skillId: skill.SQL, level: 2 });
  await world.hear(lea, 'A new phase');
  await lea.call(undeclareSkill, { skillId: skill.SQL });
  await world.complete(charts);
  const now = await plan.read();
  expect(statesOf(now)).toEqual(['IN_PROGRESS', 'IN_PROGRESS COMPLETED COMPLETED']);
  expect(now.steps[0].missingSkills).toMatchObject([{ skill: { name: 'SQL' } }]);
});

test('archived content and a mentor who leaves are shown, and can be replaced in one call', async () => {
  await world.teach('Other charts', 90, 'Charts 2');
  await world.teach('Other SQL', 90, 'SQL 2');
  await offer(world.nia, { [skill.Charts]: 3, [skill.SQL]: 3 });
  await offer(world.kim, { [skill.Charts]: 3 });
  const plan = await started(world.analyst);
  await world.complete(sql);
  for (const { id } of [sql, charts]) await org.admin.call(archiveCard, { id });
  await org.importPeople('id,status\nNia,left');

  const hit = await plan.read();
  expect(hit).toMatchObject({
    minutesLeft: 0,
    steps: [{ mentors: [{ name: 'Nia', state: 'left' }] }],
  });
  expect([skillIn(hit, 'SQL'), skillIn(hit, 'Charts')]).toMatchObject([
    { state: 'done', contents: [{ status: 'COMPLETED' }] },
    { coverage: 'available', contents: [{ status: 'ADDED', isAvailable: false }] },
  ]);

  await lea.call(plans.draftPlan, plan);
  const mended = await plan.read();
  expect(outlineOf(mended.steps[0])).toEqual([
    ['COMPLETED', 'SQL 2: SQL'],
    ['IN_PROGRESS', 'Charts 2: Charts: Other charts'],
  ]);
  expect(mended.steps[0].mentors.map(({ name }) => name)).toEqual(['Nia', 'Kim']);
});

test('content that was removed is not drafted again, and a merged skill keeps its place', async () => {
  const plan = await started(world.analyst);
  await plan.change({ type: 'removeContent', skillId: skill.SQL, cardId: sql.id });
  expect(await lea.call(plans.draftPlan, plan)).toEqual({ isChanged: false });
  expect(await plan.read()).toMatchObject({ minutesLeft: 60 });

  await org.admin.call(mergeSkill, { id: skill.Charts, intoId: skill.Speaking });
  const merged = await plan.read();
  expect(skillIn(merged, 'Speaking')).toMatchObject({ state: 'open', coverage: 'planned' });
});
