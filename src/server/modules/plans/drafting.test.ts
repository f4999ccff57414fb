import { beforeEach, expect, test } from 'vitest';
import { setGoal } from '#contract/goals.ts';
import { getRoleMatch } from '#contract/matching.ts';
import * as plans from '#contract/plans.ts';
import { declareSkill } from '#contract/skills.ts';
import { setJobRoles } from '#modules/people/api.ts';
import { recordEvidence } from '#modules/skills/api.ts';
import { addDays } from '#rules/days.ts';
import { offer } from '#testing/mentorship.ts';
import { newPlanning, outlineOf, skillIn } from '#testing/plans.ts';
import { postProject } from '#testing/projects.ts';
import { announceUntaught } from './untaught-skills.ts';

let world, org, lea, skill;
beforeEach(async () => {
  world = await newPlanning();
  ({ org, lea, skill } = world);
});

test('a draft takes the quickest content, a mentor and a project, and its prediction comes true', async () => {
  await world.teach('Long SQL', 200, 'SQL 2');
  await world.teach('Short SQL', 50, 'SQL 2');
  await world.teach('Short charts', 50, 'Charts 2');
  await world.teach('Too basic', 5, 'SQL 1, Charts 1');
  await world.teach('Not for Lea', 1, 'SQL 3', { audience: 'chosen', personIds: [world.kim.id] });
  const cards = [
    await world.teach('Both', 80, 'SQL 2, Charts 2'),
    await world.teach('Deep SQL', 120, 'SQL 3'),
    await world.teach('Stats in Python', 40, 'Stats 2, Python 1'),
  ];
  await offer(world.nia, { [skill.SQL]: 3 });
  await offer(world.head, { [skill.Speaking]: 3 });
  await postProject(world.max, { title: 'Talks', skillDetails: [{ id: skill.Speaking }] });
  await postProject(world.max, { title: 'Dashboards', skillDetails: [{ id: skill.Charts }] });

  const plan = await world.plan(world.scientist, { via: [world.analyst] });
  const drafted = await plan.read();
  expect(drafted.steps.map(outlineOf)).toEqual([
    [['DRAFT', 'Charts 2: Both', 'SQL 2: Both']],
    [
      ['DRAFT', 'Stats 2: Stats in Python'],
      ['DRAFT', 'SQL 3: Deep SQL'],
    ],
  ]);
  expect(drafted).toMatchObject({
    minutesLeft: 240,
    pace: { weeklyMinutes: 120, source: 'usual' },
    likelyFinish: addDays(org.clock.now().toISOString().slice(0, 10), 14),
    steps: [
      { status: 'DRAFT', mentors: [{ name: 'Nia' }], projects: [{ title: 'Dashboards' }] },
      { status: 'LOCKED', mentors: [{ name: 'Nia' }], projects: [] },
    ],
  });
  expect(await lea.call(plans.draftPlan, plan)).toEqual({ isChanged: false });

  // The ten points for Python come with the content, though the plan does not aim at it.
  const { now, planned } = drafted.steps[1].match;
  expect([now.score, planned.score]).toEqual([0, 100]);
  for (const card of cards) await world.complete(card);
  expect(await lea.call(getRoleMatch, { id: world.scientist })).toMatchObject(planned);
});

test('a later step leaves out what an earlier one gives', async () => {
  await world.teach('Deep SQL', 120, 'SQL 3');
  const { steps } = await (await world.plan(world.scientist, { via: [world.analyst] })).read();
  expect(outlineOf(steps[1])).toEqual([['DRAFT', 'Stats 2']]);
  expect(steps[1].missingSkills).toMatchObject([
    { skill: { name: 'SQL' }, isAlreadyInStep: false, isPlannedEarlier: true },
    { skill: { name: 'Stats' }, isAlreadyInStep: true, isPlannedEarlier: false },
  ]);
});

test('it says where the catalogue falls short, or a rating outweighs it', async () => {
  await world.require(world.analyst, 'SQL 2, Charts 2, Stats 2, Python 2');
  await world.teach('Basic SQL', 10, 'SQL 1');
  await world.teach('Stats', 10, 'Stats 2');
  await world.teach('Python', 10, 'Python 2');
  const rating = { personId: lea.id, level: 1, source: 'manager', confirmedBy: world.max.id };
  await recordEvidence(org.ctx, [{ ...rating, skillId: skill.Stats }]);

  const drafted = await (await world.plan(world.analyst)).read();
  expect(outlineOf(drafted.steps[0])).toEqual([
    ['DRAFT', 'Python 2: Python'],
    ['DRAFT', 'Charts 2', 'SQL 2: Basic SQL', 'Stats 2'],
  ]);
  expect(
    ['Python', 'Charts', 'SQL', 'Stats'].map((name) => skillIn(drafted, name).coverage),
  ).toEqual(['planned', 'untaught', 'partial', 'rated']);
  expect(drafted.steps[0].match).toMatchObject({
    now: { exactScore: 12.5 },
    fromContent: { exactScore: 50 },
    planned: { exactScore: 100 },
  });
});

test('administrators learn which skills are wanted and untaught, and small counts are hidden', async () => {
  await world.teach('Basic SQL', 10, 'SQL 1');
  await world.teach('Closed stats', 10, 'Stats 2', {
    audience: 'chosen',
    personIds: [world.kim.id],
  });
  await world.teach('Charts', 10, 'Charts 2');
  for (const owner of [world.kim, world.max, world.nia, world.head])
    await world.plan(world.analyst, {}, owner);
  const wanted = async () => (await org.admin.call(plans.listUntaughtSkills)).items;
  expect(await wanted()).toEqual([
    { id: skill.SQL, name: 'SQL', level: 2, taughtLevel: 1, people: null },
  ]);

  await world.plan(world.scientist);
  expect(await wanted()).toMatchObject([
    { name: 'SQL', level: 3, people: 5 },
    { name: 'Stats', taughtLevel: 2, people: null },
  ]);
  await announceUntaught.run(org.ctx);
  await announceUntaught.run(org.ctx);
  expect(
    (await org.admin.inbox()).filter((one) => one.includes('no content teaches')),
  ).toHaveLength(1);
  expect(await world.max.inbox()).toEqual([]);

  await world.teach('Deep SQL', 10, 'SQL 3');
  expect(await wanted()).toMatchObject([{ name: 'Stats' }]);
});

test('a plan for one’s own role takes in its optional skills and one’s goals', async () => {
  await setJobRoles(org.ctx, [{ personId: lea.id, jobRoleId: world.scientist }]);
  await lea.call(declareSkill, { skillId: skill.SQL, level: 3 });
  await lea.call(setGoal, { skillId: skill.Speaking, level: 2 });
  const plan = await world.plan(world.scientist);
  const { kind, steps } = await plan.read();
  expect([kind, outlineOf(steps[0])]).toEqual([
    'skills',
    [['DRAFT', 'Stats 2', 'Python 1', 'Speaking 2']],
  ]);
  expect(await plan.refusal({ type: 'addStep', roleId: world.analyst })).toBe('planRouteFixed');
});

test('the pace is measured from recent learning, unless it is chosen', async () => {
  await world.complete(await world.teach('Speaking', 720, 'Speaking 1'));
  // A pathway's time is that of its items, which are counted already.
  const whole = await world.teach('Whole', 720, 'Speaking 1');
  await world.complete(whole);
  await org.ctx.db
    .updateTable('cards')
    .set({ cardType: 'pathways' })
    .where('id', '=', whole.id)
    .execute();
  await world.teach('Both', 30, 'SQL 2, Charts 2');
  const plan = await world.plan(world.analyst);
  const forecast = async () => {
    const { pace, minutesLeft, likelyFinish } = await plan.read();
    const today = org.clock.now().toISOString().slice(0, 10);
    return { ...pace, minutesLeft, days: (Date.parse(likelyFinish) - Date.parse(today)) / 864e5 };
  };
  expect(await forecast()).toEqual({
    weeklyMinutes: 60,
    source: 'measured',
    minutesLeft: 30,
    days: 4,
  });
  await lea.call(plans.setPlanPace, { id: plan.id, weeklyMinutes: 15 });
  expect(await forecast()).toMatchObject({ source: 'chosen', days: 14 });
});

test('a plan is built by hand, and what cannot work is refused by name', async () => {
  const card = await world.teach('SQL', 10, 'SQL 2');
  const closed = await world.teach('Closed', 10, 'SQL 2', {
    audience: 'chosen',
    personIds: [world.kim.id],
  });
  const plan = await world.plan(world.scientist, { isDrafted: false });
  const adding = (name, level, phase = null) => ({
    type: 'addSkills',
    phase,
    skills: [{ id: skill[name], level }],
  });
  const content = { type: 'addContent', skillId: skill.SQL, cardId: card.id };
  expect(await lea.refusal(plans.startPlan, plan)).toBe('planEmpty');
  expect(await lea.refusal(plans.finishPlan, plan)).toBe('planNotStarted');
  expect(await lea.refusal(plans.createPlan, { roleId: world.scientist })).toBe('planExists');
  expect(await plan.refusal(content)).toBe('planChanged');

  await plan.change(adding('SQL', 1));
  await plan.change(adding('Speaking', 1, 1));
  await plan.change(content);
  expect(outlineOf((await plan.read()).steps[0])).toEqual([['DRAFT', 'SQL 3: SQL', 'Speaking 1']]);
  const choices = await lea.call(plans.findPlanContent, { id: plan.id, skillId: skill.SQL });
  expect(choices.items).toMatchObject([{ title: 'SQL', raisesTo: 2 }]);

  await lea.call(declareSkill, { skillId: skill.Charts, level: 2 });
  const refused = {
    planContentClosed: { ...content, cardId: closed.id },
    planSkillReached: adding('Charts', 2),
    planChanged: adding('Stats', 2, 9),
    planHasStep: { type: 'addStep' },
    planStepFixed: { type: 'removeStep' },
    planCompanionClosed: { type: 'addCompanion', list: 'mentors', id: world.kim.id },
  };
  for (const [code, change] of Object.entries(refused))
    expect(await plan.refusal(change)).toBe(code);

  await plan.change({ type: 'addStep', roleId: world.analyst });
  expect(await plan.refusal(adding('Stats', 2))).toBe('planStepFixed');
  await plan.change({ type: 'removeStep', roleId: world.analyst });
  await plan.change({ type: 'removeSkill', skillId: skill.SQL });
  expect((await plan.read()).steps).toMatchObject([
    { missingSkills: [{ isAlreadyInStep: false }, { isAlreadyInStep: false }] },
  ]);
  await lea.call(plans.deletePlan, plan);
  expect((await lea.call(plans.listPlans)).items).toEqual([]);
});

test('changes made at the same moment are all kept', async () => {
  const plan = await world.plan(world.analyst, { isDrafted: false });
  await Promise.all(
    Object.values(skill).map((id) =>
      plan.change({ type: 'addSkills', phase: null, skills: [{ id, level: 2 }] }),
    ),
  );
  expect((await plan.read()).steps[0].phases).toHaveLength(5);
});
