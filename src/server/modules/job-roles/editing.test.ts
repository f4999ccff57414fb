// The skills module's editing is tested from here, where its effect on roles can be seen too.
import { beforeEach, describe, expect, test } from 'vitest';
import { createCard, getCardDraft } from '#contract/authoring.ts';
import { getCard } from '#contract/content.ts';
import { listJobRoles } from '#contract/job-roles.ts';
import { getRoleMatch } from '#contract/matching.ts';
import { declareSkill, getSkill, listLevels, listSkills } from '#contract/skills.ts';
import * as editing from '#contract/taxonomy-editing.ts';
import { setJobRoles } from '#modules/people/api.ts';
import { mergeSkill, recordEvidence } from '#modules/skills/api.ts';
import { transaction } from '#platform/context.ts';
import { republish } from '#testing/cards.ts';
import { canOverlap, untilItBlocks } from '#testing/locks.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { skillsOf, taxonomyOf } from '#testing/taxonomy.ts';

let org, admin, taxonomy, sql, queries, charts, role;
beforeEach(async () => {
  org = await newOrganisation();
  ({ admin } = org);
  taxonomy = taxonomyOf(admin);
  [sql, queries, charts] = await org.skills(['SQL', 'Queries', 'Charts'], [['Queries', 'Charts']]);
  role = await admin.call(editing.createJobRole, {
    title: 'Analyst',
    skills: [
      { id: sql, level: 3, isRequired: false },
      { id: queries, level: 2 },
    ],
  });
});

const names = async (endpoint, input = {}) =>
  (await admin.call(endpoint, input)).items.map(({ name, title }) => name ?? title);
const tagsOf = async ({ id }) => {
  const { fields } = await admin.call(getCardDraft, { id: String(id) });
  return fields.skills.map((tag) => [tag.id, tag.level]);
};

describe('skills and categories', () => {
  test('a skill is found by its synonyms, and shows its category and relations', async () => {
    const data = await admin.call(editing.createCategory, { name: 'Data' });
    const storage = await admin.call(editing.createCategory, {
      name: 'Storage',
      parentId: data.id,
    });
    const skill = await admin.call(editing.createSkill, {
      name: 'PostgreSQL',
      alternativeLabels: ['Postgres', 'postgres', 'postgresql', 'psql'],
      categoryIds: [storage.id],
      broaderIds: [sql],
      relatedIds: [queries],
    });
    expect(await names(listSkills, { q: 'psql' })).toEqual(['PostgreSQL']);
    expect(await admin.call(getSkill, skill)).toMatchObject({
      alternativeLabels: ['Postgres', 'psql'],
      categoryPath: ['Data', 'Storage'],
      broader: [{ name: 'SQL' }],
    });
    expect((await admin.call(getSkill, { id: queries })).related).toMatchObject([
      { name: 'Charts' },
      { name: 'PostgreSQL' },
    ]);
    expect(await names(editing.listManagedSkills, { categoryId: storage.id })).toEqual([
      'PostgreSQL',
    ]);

    expect([
      await admin.refusal(editing.createCategory, { name: 'storage', parentId: data.id }),
      await admin.refusal(editing.updateCategory, {
        ...data,
        version: 1,
        name: 'Data',
        parentId: storage.id,
      }),
      await admin.refusal(editing.updateCategory, { ...data, version: 7, name: 'Facts' }),
    ]).toEqual([
      'invalidInput name nameTaken',
      'invalidInput parentId insideItself',
      'editConflict',
    ]);
    await admin.call(editing.updateCategory, { ...data, version: 1, name: 'Facts' });
    await admin.call(editing.deleteCategory, storage);
    expect((await admin.call(getSkill, skill)).categoryPath).toEqual(['Facts']);
  });

  test('an edit that is stale, circular or a duplicate is refused', async () => {
    const stale = await taxonomy.skillForm('Charts');
    await taxonomy.editSkill('Queries', { broaderIds: [sql], relatedIds: [] });
    const refusal = async (changes) =>
      admin.refusal(editing.updateSkill, await taxonomy.skillForm('SQL', changes));
    expect([
      await admin.refusal(editing.updateSkill, stale),
      await refusal({ name: 'charts' }),
      await refusal({ broaderIds: [queries] }),
      await refusal({ relatedIds: [sql] }),
      await refusal({ categoryIds: [999] }),
    ]).toEqual([
      'editConflict',
      'invalidInput name nameTaken',
      'invalidInput broaderIds insideItself',
      'invalidInput relatedIds sameSkill',
      'invalidInput categoryIds unknownItem',
    ]);
  });
});

describe('merging', () => {
  test('keeps ratings, tags, requirements and relations, and the name as a synonym', async () => {
    const pat = await org.person('Pat');
    await pat.call(declareSkill, { skillId: queries, level: 3 });
    await pat.call(declareSkill, { skillId: sql, level: 1 });
    const card = await org.card({
      skills: [
        { id: queries, level: 2 },
        { id: sql, level: 1 },
      ],
    });
    const draft = await org.card({ status: 'draft', skills: [{ id: queries, level: 3 }] });

    await admin.call(editing.mergeSkill, { id: queries, intoId: sql });
    expect(await skillsOf(pat)).toEqual(['SQL 3']);
    expect(await taxonomy.needs('Analyst')).toEqual(['SQL 3']);
    expect((await pat.call(getRoleMatch, role)).score).toBe(100);
    expect([await tagsOf(card), await tagsOf(draft)]).toEqual([[[sql, 2]], [[sql, 3]]]);
    await republish(admin, card, () => ({ title: 'Again' }));
    expect((await admin.call(getCard, { id: String(card.id) })).skills).toMatchObject([
      { id: sql, level: 2 },
    ]);
    expect(await names(listSkills, { q: 'queries' })).toEqual(['SQL']);
    expect(await admin.call(getSkill, { id: queries })).toMatchObject({
      id: sql,
      related: [{ name: 'Charts' }],
    });

    expect([
      await pat.refusal(declareSkill, { skillId: queries, level: 1 }),
      await admin.refusal(editing.mergeSkill, { id: queries, intoId: charts }),
      await admin.refusal(editing.mergeSkill, { id: sql, intoId: queries }),
      await admin.refusal(editing.mergeSkill, { id: sql, intoId: sql }),
      await admin.refusal(editing.restoreSkill, { id: queries }),
    ]).toEqual([
      'invalidInput level skillMerged',
      'skillWasMerged',
      'invalidInput intoId skillMerged',
      'invalidInput intoId sameSkill',
      'skillWasMerged',
    ]);
  });

  test.runIf(canOverlap)(
    'on PostgreSQL, evidence that arrives during a merge goes to the skill that is kept',
    async () => {
      let recording = Promise.resolve();
      await transaction(org.ctx, async (ctx) => {
        await mergeSkill(ctx, { id: queries, intoId: sql });
        const piece = { personId: admin.id, skillId: queries, level: 2, source: 'project' };
        recording = recordEvidence(org.ctx, [piece, { ...piece, skillId: sql, level: 1 }]);
        await untilItBlocks(ctx);
      });
      await recording;
      expect(await skillsOf(admin)).toEqual(['SQL 2']);
    },
  );

  test('a peer who rated both skills counts once', async () => {
    const [pat, al, bo, cy] = await Promise.all(
      ['Pat', 'Al', 'Bo', 'Cy'].map((name) => org.person(name)),
    );
    const rate = (peer, skillId) =>
      recordEvidence(org.ctx, [
        {
          personId: pat.id,
          skillId,
          level: 3,
          source: 'peer',
          originId: peer.id,
          confirmedBy: peer.id,
        },
      ]);
    for (const [peer, skillId] of [
      [al, sql],
      [al, queries],
      [bo, queries],
      [cy, charts],
    ])
      await rate(peer, skillId);

    await admin.call(editing.mergeSkill, { id: queries, intoId: sql });
    expect(await skillsOf(pat)).toEqual([]);
    const usage = async () => (await admin.call(editing.listManagedSkills, { q: 'SQL' })).items;
    expect(await usage()).toMatchObject([{ people: 0, roles: 1 }]);
    await admin.call(editing.mergeSkill, { id: sql, intoId: charts });
    expect(await skillsOf(pat)).toEqual(['Charts 3']);
    expect(await usage()).toMatchObject([{ people: 1, roles: 1 }]);
    expect((await admin.call(getSkill, { id: queries })).name).toBe('Charts');
  });
});

test('a retired skill keeps its history, leaves pickers and matches, and can be restored', async () => {
  await admin.call(declareSkill, { skillId: queries, level: 2 });
  const skills = [{ id: queries, level: 1 }];
  const card = await org.card({ skills });
  await admin.call(editing.retireSkill, { id: queries });

  expect(await skillsOf(admin)).toEqual(['Queries 2']);
  expect(await names(listSkills)).toEqual(['Charts', 'SQL']);
  expect(await names(editing.listManagedSkills, { state: 'retired' })).toEqual(['Queries']);
  expect(await admin.call(getRoleMatch, role)).toMatchObject({
    score: 0,
    skills: [{ name: 'SQL' }],
  });
  expect(
    await admin.refusal(createCard, { cardType: 'article', title: 'New', body: 'Text', skills }),
  ).toBe('invalidInput skills skillRetired');
  await republish(admin, card, () => ({ title: 'Again' }));
  expect(await tagsOf(card)).toEqual([[queries, 1]]);

  await taxonomy.editRole('Analyst', { description: 'Edited meanwhile.' });
  await admin.call(editing.restoreSkill, { id: queries });
  expect(await taxonomy.needs('Analyst')).toEqual(['Queries 2', 'SQL 3 optional']);
  expect((await admin.call(getRoleMatch, role)).score).toBe(90);
});

test('levels are added, described and removed, and what is at one keeps its name', async () => {
  await admin.call(declareSkill, { skillId: sql, level: 3 });
  const card = await org.card({ skills: [{ id: sql, level: 2 }] });
  await admin.call(editing.addLevel, { level: 2, name: 'Practised', version: 1 });
  await admin.call(editing.updateLevel, {
    level: 4,
    name: 'Expert',
    description: 'Teaches it.',
    version: 2,
  });
  expect((await admin.call(listLevels)).items.at(-1)).toMatchObject({
    level: 4,
    description: 'Teaches it.',
  });
  expect([await skillsOf(admin), await tagsOf(card), await taxonomy.needs('Analyst')]).toEqual([
    ['SQL 4'],
    [[sql, 3]],
    ['Queries 3', 'SQL 4 optional'],
  ]);

  await admin.call(editing.removeLevel, { level: 3, intoLevel: 2, version: 3 });
  await admin.call(editing.removeLevel, { level: 1, intoLevel: 2, version: 4 });
  expect(await names(listLevels)).toEqual(['Practised', 'Expert']);
  expect([await skillsOf(admin), await tagsOf(card), await taxonomy.needs('Analyst')]).toEqual([
    ['SQL 2'],
    [[sql, 1]],
    ['Queries 1', 'SQL 2 optional'],
  ]);
  expect([
    await admin.refusal(editing.removeLevel, { level: 1, intoLevel: 2, version: 5 }),
    await admin.refusal(editing.addLevel, { level: 1, name: 'expert', version: 5 }),
    await admin.refusal(editing.addLevel, { level: 1, name: 'Aware', version: 4 }),
  ]).toEqual(['tooFewLevels', 'invalidInput name nameTaken', 'editConflict']);
});

test('roles in the library are not listed, and one that someone has is never there', async () => {
  const clerk = await admin.call(editing.createJobRole, { title: 'Clerk' });
  await setJobRoles(org.ctx, [{ personId: admin.id, jobRoleId: role.id }]);
  expect(await admin.call(editing.adoptJobRoles, { isAdopted: false, roles: {} })).toEqual({
    changed: 1,
    held: 1,
  });
  expect(await names(listJobRoles)).toEqual(['Analyst']);
  expect(await names(editing.listManagedRoles, { state: 'library' })).toEqual(['Clerk']);

  await setJobRoles(org.ctx, [{ personId: admin.id, jobRoleId: clerk.id }]);
  expect(await names(listJobRoles, { sort: 'title' })).toEqual(['Analyst', 'Clerk']);

  const stale = await taxonomy.role('Clerk');
  await taxonomy.editRole('Clerk', { skills: [{ id: charts }] });
  expect([
    await admin.refusal(editing.updateJobRole, stale),
    await admin.refusal(editing.createJobRole, { title: 'CLERK' }),
    await admin.refusal(editing.createJobRole, { title: 'New', skills: [{ id: sql, level: 4 }] }),
    await admin.refusal(editing.createJobRole, {
      title: 'New',
      skills: [{ id: sql }, { id: sql }],
    }),
  ]).toEqual([
    'editConflict',
    'invalidInput title nameTaken',
    'invalidInput skills unknownLevel',
    'invalidInput skills repeated',
  ]);
});
