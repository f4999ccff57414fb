import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { listJobRoles } from '#contract/job-roles.ts';
import { getRoleMatch } from '#contract/matching.ts';
import { declareSkill, getSkill, listSkills } from '#contract/skills.ts';
import * as editing from '#contract/taxonomy-editing.ts';
import { downloadSkippedRelations } from '#contract/taxonomy.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { hasReferenceData, referenceFiles } from '#testing/reference-data.ts';
import { smallEscoTables, smallEscoZips, zipOf } from '#testing/small-esco.ts';
import { taxonomyOf } from '#testing/taxonomy.ts';

let admin, taxonomy;
beforeEach(async () => {
  ({ admin } = await newOrganisation());
  taxonomy = taxonomyOf(admin);
});

const importFiles = (files, options?) =>
  taxonomy.importFiles(
    files.map((file) => ['download', file]),
    options,
  );

const findSkill = async (q) => (await admin.call(listSkills, { q })).items[0];
const counts = { skills: 4, roles: 2, requirements: 3, skipped: 1, skippedLinks: 0 };

test('skills come with labels, hierarchy and relations, and occupations become roles', async () => {
  const { latestImport, sources } = await importFiles(smallEscoZips().toReversed());
  expect([latestImport.counts, sources]).toMatchObject([counts, ['esco']]);
  expect((await admin.send(downloadSkippedRelations, latestImport)).body).toContain(
    'occupationSkillRelations.csv,5,o:gone,s:prune,The occupation is missing.',
  );

  expect(await admin.call(getSkill, await findSkill('trim'))).toMatchObject({
    name: 'Prune vines',
    alternativeLabels: ['trim vines', 'cut back vines'],
    categoryPath: ['Skills', 'Growing things'],
    broader: [{ name: 'Tend plants' }],
    related: [{ name: 'Graft plants' }],
  });

  const [role] = (await admin.call(listJobRoles, { q: 'grape' })).items;
  expect(role).toMatchObject({ title: 'Vineyard worker', family: 'Crop growers', source: 'esco' });
  expect(
    (await admin.call(getRoleMatch, role)).skills.map(({ name, isRequired, neededLevel }) => [
      name,
      isRequired,
      neededLevel,
    ]),
  ).toEqual([
    ['Prune vines', true, 2],
    ['Tend plants', true, 2],
    ['pH testing', false, 2],
  ]);
});

test('importing again updates in place, and people keep their skills', async () => {
  await importFiles(smallEscoZips());
  await admin.call(declareSkill, { skillId: (await findSkill('prune')).id, level: 2 });
  const totals = await importFiles(
    smallEscoZips({
      'skills_en.csv': smallEscoTables['skills_en.csv'].replace('prune vines', 'shape vines'),
      'occupationSkillRelations.csv':
        'occupationUri,relationType,skillUri\no:vine,essential,s:prune\n',
    }),
  );
  expect(totals).toMatchObject({ skills: 4, roles: 2, requirements: 1 });
  expect(await admin.call(getRoleMatch, (await admin.call(listJobRoles)).items[0])).toMatchObject({
    score: 100,
    skills: [{ name: 'Shape vines' }],
  });
});

const newerEdition = smallEscoZips({
  'skills_en.csv': smallEscoTables['skills_en.csv']
    .replace('prune vines', 'shape vines')
    .replace('cut back vines', 'thin vines')
    .replace('Cut vines to', 'Cut canes to'),
  'skillGroups_en.csv': smallEscoTables['skillGroups_en.csv'].replace('growing things', 'farming'),
  'occupations_en.csv': smallEscoTables['occupations_en.csv'].replace('Looks after', 'Tends'),
  'skillSkillRelations.csv': `${smallEscoTables['skillSkillRelations.csv']}s:soil,optional,s:prune\n`,
  'occupationSkillRelations.csv': `occupationUri,relationType,skillUri
o:vine,essential,s:prune
o:vine,essential,s:tend
o:vine,optional,s:graft
`,
});

test('a newer edition changes what was not edited here, and keeps the rest', async () => {
  await importFiles(smallEscoZips());
  const [prune, tend] = [await taxonomy.skill('Prune vines'), await taxonomy.skill('Tend plants')];
  await taxonomy.editSkill('Prune vines', {
    name: 'Pruning',
    alternativeLabels: ['cut back vines', 'winter cut'],
    relatedIds: [tend.id],
  });
  await taxonomy.editRole('Vineyard worker', {
    title: 'Vine hand',
    skills: [
      { id: prune.id, level: 3 },
      { id: (await taxonomy.skill('pH testing')).id, isRequired: false },
    ],
  });
  // Renumbering levels is no edit of a role.
  await admin.call(editing.addLevel, { level: 1, name: 'Aware', version: 1 });

  const { latestImport } = await importFiles(newerEdition);
  expect(latestImport.counts).toMatchObject({ newSkills: 0, newRoles: 0, keptEdits: 1 });
  expect(await admin.call(getSkill, prune)).toMatchObject({
    name: 'Pruning',
    description: 'Cut canes to shape their growth.',
    alternativeLabels: ['winter cut', 'thin vines'],
    categoryPath: ['Skills', 'Farming'],
    related: [{ name: 'pH testing' }, { name: 'Tend plants' }],
  });
  expect((await taxonomy.role('Vine hand')).description).toBe('Tends vines.');
  expect(await taxonomy.needs('Vine hand')).toEqual(['Pruning 4', 'Graft plants optional']);
});

test('no edition brings back a merged or retired skill, or a deleted category', async () => {
  await importFiles(smallEscoZips());
  const tend = await taxonomy.skill('Tend plants');
  await admin.call(editing.mergeSkill, { id: (await findSkill('graft')).id, intoId: tend.id });
  await admin.call(editing.retireSkill, await findSkill('pH'));
  const [category] = (await admin.call(editing.listManagedCategories, { q: 'growing' })).items;
  await admin.call(editing.deleteCategory, category);

  expect(await importFiles(newerEdition)).toMatchObject({ skills: 2 });
  expect(await admin.call(getSkill, await findSkill('shape'))).toMatchObject({
    categoryPath: ['Skills'],
    related: [{ name: 'Tend plants' }],
  });
  expect((await admin.call(getSkill, tend)).alternativeLabels).toEqual(['Graft plants']);
  expect(await taxonomy.needs('Vineyard worker')).toEqual(['Shape vines', 'Tend plants']);
});

test('roles can wait in the library, and a newer edition leaves the choice alone', async () => {
  const listed = async () => (await admin.call(listJobRoles)).items.map(({ title }) => title);
  expect(await importFiles(smallEscoZips(), { isForLibrary: true })).toMatchObject({
    libraryRoles: 2,
  });
  expect(await listed()).toEqual([]);
  await admin.call(editing.adoptJobRoles, { isAdopted: true, roles: { q: 'poet' } });

  const occupations = `${smallEscoTables['occupations_en.csv']}Occupation,o:cook,5120,cook,,Cooks.\n`;
  expect(await importFiles(smallEscoZips({ 'occupations_en.csv': occupations }))).toMatchObject({
    libraryRoles: 2,
  });
  expect(await listed()).toEqual(['Poet']);
});

test('unpacked files with other names, and a zip with folders, give the same result', async () => {
  expect((await importFiles(Object.values(smallEscoTables))).latestImport.counts).toMatchObject(
    counts,
  );
  const nested = Object.entries(smallEscoTables).flatMap(([name, text]) => [
    [`ESCO/${name}`, text],
    [`__MACOSX/ESCO/._${name}`, '\0\u0005'],
  ]);
  expect(
    (await importFiles([zipOf(Object.fromEntries(nested))])).latestImport.counts,
  ).toMatchObject(counts);
});

test.each([
  ['taxonomyNotRecognised', ['name,age\nAl,3\n']],
  ['taxonomyOnlyRelations', smallEscoZips().slice(1)],
  ['taxonomyRepeatedTable', [...smallEscoZips(), ...smallEscoZips()]],
  ['taxonomyColumnMissing', smallEscoZips({ 'occupations_en.csv': 'conceptUri,name\no:a,b\n' })],
  [
    'taxonomyValueUnknown',
    smallEscoZips({
      'occupationSkillRelations.csv': 'occupationUri,relationType,skillUri\no:vine,vital,s:prune\n',
    }),
  ],
])('%s changes nothing', async (code, files) => {
  expect(await importFiles(files)).toMatchObject({
    skills: 0,
    roles: 0,
    latestImport: { failure: { code } },
  });
});

test.skipIf(!hasReferenceData)('the official downloads are imported whole', async () => {
  expect(await importFiles(referenceFiles.esco.map((path) => readFileSync(path)))).toMatchObject({
    skills: 13_896,
    roles: 3007,
    requirements: 123_788,
    latestImport: { counts: { skipped: 67 } },
  });
  expect((await findSkill('sql')).name).toBe('SQL');
});
