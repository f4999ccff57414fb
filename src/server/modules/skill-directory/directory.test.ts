import { beforeEach, expect, test } from 'vitest';
import { setGoal } from '#contract/goals.ts';
import { listCards } from '#contract/learning.ts';
import * as directory from '#contract/skill-directory.ts';
import { findGraphNodes, getSkillsGraph } from '#contract/skills-graph.ts';
import { declareSkill, listMySkills } from '#contract/skills.ts';
import * as taxonomy from '#contract/taxonomy-editing.ts';
import { recordEvidence } from '#modules/skills/api.ts';
import { nodesPerSide } from '#rules/skills-graph.ts';
import { newTeam } from '#testing/team.ts';

let org, as, head, max, nia, lea, kim, sql, python, charts, knitting, analyst, data, code;

const make = async (endpoint, input) => (await org.admin.call(endpoint, input)).id;
const setPerson = (id, changes) =>
  org.ctx.db.updateTable('people').set(changes).where('id', '=', id).execute();
const rate = (person, skillId, source, by, more = {}) =>
  recordEvidence(org.ctx, [
    {
      personId: person.id,
      skillId,
      level: 2,
      source,
      originId: by.id,
      confirmedBy: by.id,
      ...more,
    },
  ]);

beforeEach(async () => {
  ({ org, as, head, max, nia, lea, kim } = await newTeam());
  data = await make(taxonomy.createCategory, { name: 'Data' });
  code = await make(taxonomy.createCategory, { name: 'Code', parentId: data });
  sql = await make(taxonomy.createSkill, { name: 'SQL', categoryIds: [code, data] });
  python = await make(taxonomy.createSkill, {
    name: 'Python',
    categoryIds: [code],
    relatedIds: [sql],
  });
  charts = await make(taxonomy.createSkill, { name: 'Charts', categoryIds: [data] });
  knitting = await make(taxonomy.createSkill, { name: 'Knitting' });
  analyst = await make(taxonomy.createJobRole, {
    title: 'Analyst',
    skills: [
      { id: sql, level: 3 },
      { id: python, isRequired: false },
    ],
  });
  await setPerson(lea.id, { jobRoleId: analyst });
  await lea.call(declareSkill, { skillId: sql, level: 1 });
  await lea.call(declareSkill, { skillId: python, level: 3 });
  await kim.call(declareSkill, { skillId: sql, level: 2 });
  await rate(max, sql, 'manager', head);
});

const browse = async (input, reader = nia) =>
  (await reader.call(directory.listDirectorySkills, input)).items.map(
    ({ name, people, cards, roles }) => `${name} ${people} ${cards} ${roles}`,
  );
const holders = async (input) =>
  (await nia.call(directory.listSkillHolders, { id: sql, ...input })).items.map(
    ({ name, level }) => `${name} ${level}`,
  );
const graph = async (input, reader = nia) =>
  Object.fromEntries(
    (await reader.call(getSkillsGraph, input)).branches.map(({ key, nodes }) => [
      key,
      nodes.map(({ name }) => name),
    ]),
  );

test('the directory lists what is in use, and counts only what the reader may see', async () => {
  await org.card({ skills: [{ id: charts, level: 2 }] });
  await org.card({ skills: [{ id: knitting, level: 1 }], audience: 'chosen', personIds: [kim.id] });
  await org.card({ skills: [{ id: sql, level: 1 }], status: 'draft' });
  expect(await browse()).toEqual(['SQL 3 0 1', 'Python 1 0 1', 'Charts 0 1 0']);
  expect(await browse({ sort: 'name' }, kim)).toEqual([
    'Charts 0 1 0',
    'Knitting 0 1 0',
    'Python 1 0 1',
    'SQL 3 0 1',
  ]);
  expect(await browse({ show: 'all', q: 'knit' })).toEqual(['Knitting 0 0 0']);
  expect(await browse({ categoryId: code })).toEqual(['SQL 3 0 1', 'Python 1 0 1']);
  expect(await browse({ categoryId: data })).toHaveLength(3);

  const categories = (input) => nia.call(directory.listDirectoryCategories, input);
  expect(await categories()).toEqual({ path: [], items: [{ id: data, name: 'Data', skills: 3 }] });
  expect((await categories({ categoryId: code })).path.map(({ name }) => name)).toEqual([
    'Data',
    'Code',
  ]);

  const teaching = async (skillLevel) =>
    (await nia.call(listCards, { skillId: charts, skillLevel })).total;
  expect([await teaching(1), await teaching(2)]).toEqual([0, 1]);

  await org.admin.call(taxonomy.retireSkill, { id: charts });
  await org.set({ isOcgEnabled: false });
  expect(await browse({ show: 'all' })).toEqual([
    'SQL 3 0 null',
    'Python 1 0 null',
    'Knitting 0 0 null',
  ]);
});

test('a skill’s page says who has it and which roles need it', async () => {
  expect(await holders()).toEqual(['Max 2', 'Kim 2', 'Lea 1']);
  expect(await holders({ atLeast: 2 })).toEqual(['Max 2', 'Kim 2']);
  expect(await holders({ evidence: 'verified' })).toEqual(['Max 2']);
  expect([await holders({ q: 'le' }), await holders({ q: 'example' })]).toEqual([['Lea 1'], []]);
  expect((await nia.call(directory.getSkillReach, { id: sql })).items).toEqual([
    { level: 1, people: 1, verified: 0 },
    { level: 2, people: 2, verified: 1 },
  ]);

  const unused = await make(taxonomy.createJobRole, { title: 'Unused', skills: [{ id: python }] });
  await org.admin.call(taxonomy.adoptJobRoles, { isAdopted: false, roles: [unused] });
  expect((await nia.call(directory.listRolesNeeding, { id: python })).items).toEqual([
    { id: analyst, title: 'Analyst', source: null, isRequired: false, level: 2 },
  ]);
  expect(await nia.refusal(getSkillsGraph, { kind: 'role', id: unused })).toBe('notFound');
});

test('leavers, the unlisted, expired evidence and two peer ratings leave no trace', async () => {
  await setPerson(kim.id, { status: 'left' });
  await lea.call(directory.setListing, { isListed: false });
  await rate(nia, sql, 'credential', head, { expiresAt: org.clock.now() });
  await rate(head, sql, 'peer', max);
  await rate(head, sql, 'peer', nia);

  expect([await browse(), await holders()]).toEqual([['SQL 1 0 1', 'Python 0 0 1'], ['Max 2']]);
  expect((await graph({ kind: 'skill', id: sql })).heldBy).toEqual(['Max']);
  expect((await graph({ kind: 'role', id: analyst })).filledBy).toBeUndefined();
  expect(await nia.refusal(getSkillsGraph, { id: lea.id })).toBe('notFound');
  expect((await nia.call(findGraphNodes, { q: 'lea' })).items).toEqual([]);
  expect((await graph({}, lea)).holds).toEqual(['Python', 'SQL']);

  await rate(head, sql, 'peer', lea);
  await lea.call(directory.setListing, { isListed: true });
  expect([(await browse())[0], await holders()]).toEqual([
    'SQL 3 0 1',
    ['Head 2', 'Max 2', 'Lea 1'],
  ]);
});

test('the graph links the neighbours of its centre, and shows people and roles only to those who may see them', async () => {
  const engineer = await make(taxonomy.createJobRole, {
    title: 'Engineer',
    skills: [{ id: sql }, { id: python }],
  });
  expect(await graph({ id: lea.id })).toEqual({
    holds: ['Python', 'SQL'],
    fills: ['Analyst'],
    usedIn: ['Engineer'],
  });
  expect(await graph({ kind: 'role', id: analyst })).toEqual({
    required: ['SQL'],
    optional: ['Python'],
    similar: ['Engineer'],
    filledBy: ['Lea'],
  });
  expect((await nia.call(getSkillsGraph, { kind: 'skill', id: sql })).links).toEqual(
    [`person-${lea.id}`, `role-${analyst}`, `role-${engineer}`].map((key) => [
      key,
      `skill-${python}`,
    ]),
  );
  expect(await nia.refusal(getSkillsGraph, { kind: 'skill' })).toBe('invalidInput id required');

  await org.set({ skills_directory_enablement: false, isOcgEnabled: false });
  expect(await graph({ kind: 'skill', id: sql })).toEqual({ related: ['Python'] });
  expect(await graph({ kind: 'skill', id: sql, branch: 'heldBy' })).toEqual({});
  expect(await graph({}, lea)).toEqual({ holds: ['Python', 'SQL'] });
  expect(await nia.refusal(getSkillsGraph, { id: lea.id })).toBe('notFound');
  expect(await nia.refusal(getSkillsGraph, { kind: 'role', id: analyst })).toBe('notFound');
  for (const q of ['lea', 'analyst'])
    expect((await nia.call(findGraphNodes, { q })).items).toEqual([]);

  await org.set({ isSkillsGraphEnabled: false });
  expect(await nia.refusal(getSkillsGraph, {})).toBe('featureOff');
  expect(await nia.refusal(findGraphNodes, { q: 'sql' })).toBe('featureOff');
});

test('the graph follows a merged skill, and its holder is told of a retired one', async () => {
  await org.admin.call(taxonomy.mergeSkill, { id: knitting, intoId: python });
  const { centre } = await nia.call(getSkillsGraph, { kind: 'skill', id: knitting });
  expect(centre).toMatchObject({ id: python, name: 'Python' });

  await org.admin.call(taxonomy.retireSkill, { id: sql });
  expect(await nia.refusal(getSkillsGraph, { kind: 'skill', id: sql })).toBe('notFound');
  expect((await lea.call(listMySkills, { sort: 'name' })).items).toMatchObject([
    { name: 'Python', isRetired: false },
    { name: 'SQL', isRetired: true },
  ]);
});

test('a crowded centre shows a few of each branch, and every neighbour is on some page', async () => {
  const ids = await org.skills(Array.from({ length: 60 }, (_, n) => `S${n}`));
  const id = await make(taxonomy.createJobRole, {
    title: 'Polymath',
    skills: ids.map((skillId, n) => ({ id: skillId, isRequired: n >= 3 })),
  });
  const { required, optional } = await graph({ kind: 'role', id });
  expect([required.length, optional.length]).toEqual([nodesPerSide - 3, 3]);

  const seen = [];
  for (const page of [1, 2, 3])
    seen.push(...(await graph({ kind: 'role', id, branch: 'required', page })).required);
  expect([seen.length, new Set(seen).size]).toEqual([57, 57]);
});

test('one’s role’s skills are offered for review, and so is whatever is a year old', async () => {
  await lea.call(setGoal, { skillId: sql, level: 3 });
  expect(await lea.call(directory.getOwnStanding, { skillId: sql })).toMatchObject({
    level: 1,
    goal: 3,
  });
  expect(await lea.call(directory.listSkillsToReview)).toMatchObject({
    ofRole: [{ name: 'SQL', level: 1, neededLevel: 3 }],
    stale: [],
  });

  org.clock.set('2026-03-04T09:00:00Z');
  lea = await as('Lea');
  await lea.call(declareSkill, { skillId: sql, level: 1 });
  expect((await lea.call(directory.listSkillsToReview)).stale).toMatchObject([{ name: 'Python' }]);
});
