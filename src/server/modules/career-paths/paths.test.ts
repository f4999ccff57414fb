import { beforeEach, expect, test } from 'vitest';
import { listAuditEntries } from '#contract/audit.ts';
import * as contract from '#contract/career-paths.ts';
import { addMark } from '#contract/career.ts';
import { setGoal } from '#contract/goals.ts';
import { addJobTerm, updateJobTerm } from '#contract/job-roles.ts';
import { getRoleMatch } from '#contract/matching.ts';
import { declareSkill } from '#contract/skills.ts';
import { adoptJobRoles, createJobRole, mergeSkill } from '#contract/taxonomy-editing.ts';
import { createPerson, setJobRoles } from '#modules/people/api.ts';
import { fromNow } from '#platform/clock.ts';
import { post } from '#testing/career.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { smallEscoZips } from '#testing/small-esco.ts';
import { taxonomyOf } from '#testing/taxonomy.ts';
import { countMoves } from './api.ts';
import { roleGraph } from './role-graph.ts';

const needs = {
  Clerk: ['Filing', 'Typing', 'Sums'],
  Analyst: ['Typing', 'Sums', 'SQL', 'Statistics'],
  Scientist: ['SQL', 'Statistics', 'Python'],
  Cook: ['Baking'],
};

let org, ann, skill, role;
beforeEach(async () => {
  org = await newOrganisation();
  const names = [...new Set(Object.values(needs).flat())];
  const ids = await org.skills(names);
  skill = Object.fromEntries(names.map((name, index) => [name, ids[index]]));
  role = {};
  for (const [title, own] of Object.entries(needs)) {
    const skills = own.map((name) => ({ id: skill[name], level: 2 }));
    role[title] = (await org.admin.call(createJobRole, { title, skills })).id;
  }
  ann = await org.person('Ann');
  await setJobRoles(org.ctx, [{ personId: ann.id, jobRoleId: role.Clerk }]);
});

const journeyTo = (title) => ann.call(contract.getCareerRoutes, { roleId: role[title] });
async function routesTo(title) {
  const { routes, stops } = await journeyTo(title);
  const titleOf = ({ roleId }) => stops.find(({ id }) => id === roleId).title;
  return routes.map(({ steps }) => steps.map(titleOf).join(' > '));
}
const pair = (from, to) => ({ fromId: role[from], toId: role[to] });
const link = (from, to, kind, more = {}) =>
  org.admin.call(contract.setRoleLink, { ...pair(from, to), kind, ...more });

test('each step has its reasons and gap, and each stop its match, missing skills and open vacancies', async () => {
  await ann.call(declareSkill, { skillId: skill.Typing, level: 2 });
  await ann.call(declareSkill, { skillId: skill.SQL, level: 1 });
  await post(org, 'job_vacancy', 'Analyst, North', { roles: [role.Analyst] });
  await post(org, 'job_vacancy', 'Not yet open', { roles: [role.Analyst], opensOn: '2025-06-01' });
  await post(org, 'project', 'A project', { roles: [role.Analyst] });

  const { routes, stops, startId } = await journeyTo('Scientist');
  expect(startId).toBe(role.Clerk);
  expect(routes.find(({ steps }) => steps.length === 2).steps).toMatchObject([
    {
      roleId: role.Analyst,
      reasons: [
        { kind: 'sharedSkills', count: 2 },
        { kind: 'ownSkills', count: 2 },
        { kind: 'prepares', count: 2, examples: ['SQL', 'Statistics'] },
      ],
      gap: {
        size: 'large',
        skillIds: [skill.SQL, skill.Statistics, skill.Sums],
        match: { score: 38 },
      },
    },
    {
      roleId: role.Scientist,
      gap: { size: 'medium', skillIds: [skill.Python], match: { score: 67 } },
    },
  ]);
  expect(stops.find(({ id }) => id === role.Analyst)).toMatchObject({
    match: { exactScore: (await ann.call(getRoleMatch, { id: role.Analyst })).exactScore },
    missingSkills: [
      { name: 'SQL', heldLevel: 1, neededLevel: 2 },
      { name: 'Statistics' },
      { name: 'Sums' },
    ],
    vacancies: { total: 1, items: [{ title: 'Analyst, North' }] },
  });

  await org.set({ areVacanciesEnabled: false });
  expect((await journeyTo('Scientist')).stops.map(({ vacancies }) => vacancies)).toEqual([
    null,
    null,
    null,
  ]);
  expect(await journeyTo('Clerk')).toMatchObject({ routes: [], obstacle: 'currentRole' });
  await expect(ann.call(contract.getCareerRoutes, { roleId: 9999 })).rejects.toThrow(
    '"status":404',
  );

  await setJobRoles(org.ctx, [{ personId: ann.id, jobRoleId: null }]);
  expect(await journeyTo('Scientist')).toMatchObject({ startId: null, hasSkills: true });
  expect(await routesTo('Scientist')).toContain('Scientist');
});

test('routes follow adoption, levels, merges and imports at once, and other changes keep the graph', async () => {
  const taxonomy = taxonomyOf(org.admin);
  const both = ['Analyst > Scientist', 'Scientist'];
  expect(await routesTo('Scientist')).toEqual(both);
  const graph = await roleGraph(org.ctx);
  await setJobRoles(org.ctx, [{ personId: org.admin.id, jobRoleId: role.Cook }]);
  expect(await roleGraph(org.ctx)).toBe(graph);

  await org.admin.call(adoptJobRoles, { roles: [role.Analyst], isAdopted: false });
  expect(await routesTo('Scientist')).toEqual(['Scientist']);
  expect(await journeyTo('Analyst')).toMatchObject({ routes: [], obstacle: 'inLibrary' });
  await expect(link('Clerk', 'Analyst', 'recommended')).rejects.toThrow('roleInLibrary');
  await org.admin.call(adoptJobRoles, { roles: [role.Analyst], isAdopted: true });
  expect(await routesTo('Scientist')).toEqual(both);

  const low = await org.admin.call(addJobTerm, { kind: 'level', name: 'Low' });
  const high = await org.admin.call(addJobTerm, { kind: 'level', name: 'High' });
  await taxonomy.editRole('Scientist', { jobLevelId: low.id });
  await taxonomy.editRole('Analyst', { jobLevelId: high.id });
  expect(await routesTo('Scientist')).toEqual(['Scientist']);
  await org.admin.call(updateJobTerm, { id: high.id, position: 1 });
  expect((await journeyTo('Scientist')).routes[0].steps[1].reasons).toContainEqual({
    kind: 'promotion',
  });

  await org.admin.call(mergeSkill, { id: skill.Baking, intoId: skill.Filing });
  expect((await journeyTo('Cook')).routes[0].steps[0].reasons).toEqual([
    { kind: 'sharedSkills', count: 1, examples: ['Filing'] },
  ]);

  await taxonomy.importFiles(smallEscoZips().map((zip, index) => [`${index}.zip`, zip]));
  const { id } = await taxonomy.role('Poet');
  expect((await roleGraph(org.ctx)).roles.get(id).iscoGroup).toBe(2641);
});

test('administrators recommend, annotate, rule out and remove moves, and each change is audited', async () => {
  await link('Clerk', 'Cook', 'recommended', { note: ' Our kitchen trains people. ' });
  await link('Cook', 'Scientist', 'recommended');
  await link('Clerk', 'Scientist', 'ruledOut', { note: 'It needs a degree.' });
  const { routes, ruledOut } = await journeyTo('Scientist');
  expect((await routesTo('Scientist')).toSorted()).toEqual([
    'Analyst > Scientist',
    'Cook > Scientist',
  ]);
  expect(routes.flatMap(({ steps }) => steps[0].reasons)).toContainEqual({
    kind: 'recommended',
    note: 'Our kitchen trains people.',
  });
  expect(ruledOut).toEqual({ note: 'It needs a degree.' });

  await expect(link('Clerk', 'Cook', 'ruledOut')).rejects.toThrow('rolesLinked');
  await expect(link('Cook', 'Cook', 'ruledOut')).rejects.toThrow('sameRole');
  await link('Clerk', 'Cook', 'ruledOut', { version: 1 });
  await expect(link('Clerk', 'Cook', 'recommended', { version: 1 })).rejects.toThrow(
    '"status":409',
  );
  await link('Analyst', 'Scientist', 'ruledOut');
  expect(await journeyTo('Scientist')).toMatchObject({ routes: [], obstacle: 'ruledOut' });
  expect(
    await org.admin.call(contract.listRoleMoves, { q: 'coo', kind: 'ruledOut' }),
  ).toMatchObject({
    total: 1,
    items: [
      {
        from: { name: 'Clerk', isAdopted: true },
        link: { kind: 'ruledOut', version: 2 },
        people: null,
      },
    ],
  });

  await org.admin.call(contract.removeRoleLink, pair('Clerk', 'Scientist'));
  expect(await routesTo('Scientist')).toEqual(['Scientist']);
  await expect(org.admin.call(contract.removeRoleLink, pair('Clerk', 'Scientist'))).rejects.toThrow(
    '"status":404',
  );
  const { items } = await org.admin.call(listAuditEntries, { pageSize: 6 });
  expect(items.map(({ action }) => action)).toEqual([
    'job_role.link_removed',
    ...Array(5).fill('job_role.link_set'),
  ]);
});

test('a move counts once five people have made it, leaving out corrections and old moves', async () => {
  const ago = (days) => ({ ...org.ctx, clock: { now: () => fromNow(org.clock, -days, 'days') } });
  async function career(...stays) {
    const personId = await createPerson(org.ctx, {
      firstName: 'Bo',
      lastName: '',
      email: `${crypto.randomUUID()}@example.com`,
    });
    for (const [title, days] of stays)
      await setJobRoles(ago(days), [{ personId, jobRoleId: role[title] }]);
  }
  async function counted() {
    await countMoves(org.ctx);
    const { items } = await org.admin.call(contract.listRoleMoves, {});
    const { reasons } = (await journeyTo('Cook')).routes[0].steps[0];
    return [items.map(({ from, to, people }) => `${from.name} ${to.name} ${people}`), reasons[0]];
  }

  for (let count = 0; count < 3; count += 1) await career(['Clerk', 400], ['Cook', 100]);
  await career(['Clerk', 400], ['Cook', 300], ['Clerk', 200], ['Cook', 100]);
  await career(['Clerk', 110], ['Cook', 100]);
  await career(['Clerk', 3000], ['Cook', 2000]);
  expect(await counted()).toEqual([[], { kind: 'newField' }]);

  await career(['Clerk', 400], ['Analyst', 101], ['Cook', 100]);
  expect(await counted()).toEqual([['Clerk Cook 5'], { kind: 'moves', people: 5 }]);
});

test('the skills to grow come with the points that they then really add, and what teaches them', async () => {
  expect(await ann.call(contract.listSkillsToGrow)).toEqual({ items: [], aspirations: [] });
  for (const id of [role.Analyst, role.Scientist])
    await ann.call(addMark, { type: 'job_role', id, mark: 'aspire' });
  await ann.call(declareSkill, { skillId: skill.SQL, level: 1 });
  await org.card({ title: 'Means', skills: [{ id: skill.Statistics, level: 2 }] });
  await org.card({ title: 'Keys', skills: [{ id: skill.Typing, level: 2 }] });
  await org.card({ title: 'Already known', skills: [{ id: skill.SQL, level: 1 }] });
  await ann.call(setGoal, { skillId: skill.Python, level: 2 });
  await ann.call(setGoal, { skillId: skill.SQL, level: 1 });

  const { items, aspirations } = await ann.call(contract.listSkillsToGrow);
  expect(
    items.map(({ name, isGoal, content }) => [name, isGoal, ...content.map(({ title }) => title)]),
  ).toEqual([
    ['Statistics', false, 'Means'],
    ['Python', true],
    ['SQL', false],
    ['Typing', false, 'Keys'],
    ['Sums', false],
  ]);
  expect(aspirations[0]).toMatchObject({
    title: 'Analyst',
    now: { exactScore: 12.5 },
    after: { score: 100 },
  });

  await ann.call(declareSkill, { skillId: skill.Statistics, level: items[0].level });
  for (const [index, { id, now }] of aspirations.entries()) {
    const { exactScore } = await ann.call(getRoleMatch, { id });
    expect(exactScore).toBeCloseTo(now.exactScore + items[0].gains[index].points, 6);
  }
  expect((await org.admin.call(contract.listSkillsToGrow)).items).toEqual([]);
});
