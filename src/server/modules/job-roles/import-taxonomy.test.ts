import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { getRoleMatch, listJobRoles } from '#contract/matching.ts';
import { declareSkill, getSkill, listSkills } from '#contract/skills.ts';
import { downloadSkippedRelations, getTaxonomy, startTaxonomyImport } from '#contract/taxonomy.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { hasReferenceData, referenceFiles } from '#testing/reference-data.ts';
import { smallEscoTables, smallEscoZips, zipOf } from '#testing/small-esco.ts';

let admin;
beforeEach(async () => {
  ({ admin } = await newOrganisation());
});

async function importFiles(files) {
  const fileIds = [];
  for (const file of files) fileIds.push(await admin.upload(file, 'download'));
  await admin.call(startTaxonomyImport, { fileIds });
  return vi.waitUntil(
    async () => {
      const taxonomy = await admin.call(getTaxonomy);
      return ['done', 'failed'].includes(taxonomy.latestImport.state) && taxonomy;
    },
    { timeout: 110_000, interval: 200 },
  );
}

const findSkill = async (q) => (await admin.call(listSkills, { q })).items[0];
const counts = { skills: 4, roles: 2, requirements: 3, skipped: 1, skippedLinks: 0 };

test('skills come with labels, hierarchy and relations, and occupations become roles', async () => {
  const { latestImport, sources } = await importFiles(smallEscoZips().toReversed());
  expect([latestImport.counts, sources]).toEqual([counts, ['esco']]);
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
  const taxonomy = await importFiles(
    smallEscoZips({
      'skills_en.csv': smallEscoTables['skills_en.csv'].replace('prune vines', 'shape vines'),
      'occupationSkillRelations.csv':
        'occupationUri,relationType,skillUri\no:vine,essential,s:prune\n',
    }),
  );
  expect(taxonomy).toMatchObject({ skills: 4, roles: 2, requirements: 1 });
  expect(await admin.call(getRoleMatch, (await admin.call(listJobRoles)).items[0])).toMatchObject({
    score: 100,
    skills: [{ name: 'Shape vines' }],
  });
});

test('unpacked files with other names, and a zip with folders, give the same result', async () => {
  expect((await importFiles(Object.values(smallEscoTables))).latestImport.counts).toEqual(counts);
  const nested = Object.entries(smallEscoTables).flatMap(([name, text]) => [
    [`ESCO/${name}`, text],
    [`__MACOSX/ESCO/._${name}`, '\0\u0005'],
  ]);
  expect((await importFiles([zipOf(Object.fromEntries(nested))])).latestImport.counts).toEqual(
    counts,
  );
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
  const taxonomy = await importFiles(referenceFiles.esco.map((path) => readFileSync(path)));
  expect(taxonomy).toMatchObject({
    skills: 13_896,
    roles: 3007,
    requirements: 123_788,
    latestImport: { counts: { skipped: 67 } },
  });
  expect((await findSkill('sql')).name).toBe('SQL');
});
