import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { beforeEach, expect, test } from 'vitest';
import { listJobRoles } from '#contract/job-roles.ts';
import { getSkill } from '#contract/skills.ts';
import { addLevel } from '#contract/taxonomy-editing.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { hasReferenceData, referenceFiles } from '#testing/reference-data.ts';
import { zipOf } from '#testing/small-esco.ts';
import { taxonomyOf, workbookOf } from '#testing/taxonomy.ts';

const code = 'O*NET-SOC Code';
const ratings = (...rows: string[]) =>
  [
    `${code}|Element ID|Element Name|Scale ID|Data Value|Recommend Suppress|Not Relevant`,
    ...rows.map((row) => `45-9000.00|${row}`),
  ].join('\n');

/** An invented occupation in O*NET's layout. */
const tables = Object.entries({
  'Occupation Data': `${code}|Title|Description\n45-9000.00|Vine Tenders|Tend "old" vines.`,
  'Alternate Titles': `${code}|Alternate Title|Short Title\n45-9000.00|Grape Grower (GG)|GG\n45-9000.00|Pruner|n/a`,
  Skills: ratings(
    '2.A.1.a|Reading|IM|3.50|N|n/a',
    '2.A.1.a|Reading|LV|4.70|N|N',
    '2.A.1.e|Mathematics|IM|3.00|N|n/a',
    '2.A.1.e|Mathematics|LV|2.30|N|N',
    '2.B.1.a|Repairing|IM|2.99|N|n/a',
    '2.B.1.a|Repairing|LV|6.00|N|N',
  ),
  Knowledge: ratings(
    '2.C.4.a|Mathematics|IM|4.00|N|n/a',
    '2.C.4.a|Mathematics|LV|6.50|Y|N',
    '2.C.4.d|Biology|IM|3.20|N|n/a',
    '2.C.4.d|Biology|LV|0.10|N|Y',
  ),
  Abilities: ratings('1.A.1.a.1|Hearing|IM|5.00|N|n/a'),
  'Technology Skills': `${code}|Example|Commodity Code|Commodity Title|Hot Technology|In Demand
45-9000.00|VineMap|43230001|Map software|N|Y
45-9000.00|OldMap|43230001|Map software|N|N`,
  'Content Model Reference':
    'Element ID|Element Name|Description\n2.A.1.a|Reading|Understands texts.',
  'Job Zones': `${code}|Job Zone\n45-9000.00|2`,
}).map(([name, text]) => [name, text.replaceAll('|', '\t')]);
const asText = tables.map(([name, text]) => [`${name}.txt`, text]);
const needs = [
  'Mathematics (knowledge)',
  'Reading 3',
  'Mathematics 1 optional',
  'VineMap optional',
];

let admin, taxonomy;
beforeEach(async () => {
  ({ admin } = await newOrganisation());
  taxonomy = taxonomyOf(admin);
});

test('importance decides what a role needs, and the level rating at which level', async () => {
  const { sources, latestImport } = await taxonomy.importFiles(asText);
  expect([sources, latestImport.counts]).toMatchObject([
    ['onet'],
    { skills: 7, roles: 1, requirements: 4 },
  ]);
  expect(latestImport.tables.filter(({ source }) => !source)).toMatchObject([
    { file: 'Abilities.txt' },
    { file: 'Job Zones.txt' },
  ]);
  expect(await taxonomy.needs('Vine Tenders')).toEqual(needs);
  expect(await taxonomy.role('Vine Tenders')).toMatchObject({
    source: 'onet',
    family: 'Farming, Fishing, and Forestry',
    description: 'Tend "old" vines.',
    alternativeLabels: ['Grape Grower (GG)', 'GG', 'Pruner'],
  });
  expect((await taxonomy.skill('Reading')).description).toBe('Understands texts.');
  expect((await admin.call(getSkill, await taxonomy.skill('OldMap'))).categoryPath).toEqual([
    'Technology skills',
    'Map software',
  ]);

  // One table alone leaves the others' requirements, and is read on the scale as it is now.
  await admin.call(addLevel, { level: 4, name: 'Expert', version: 1 });
  await taxonomy.importFiles(asText.filter(([name]) => name === 'Skills.txt'));
  expect(await taxonomy.needs('Vine Tenders')).toEqual(needs.with(2, 'Mathematics 2 optional'));
});

test('the zipped Excel and text editions give the same', async () => {
  const workbooks = { 'db/Read Me.txt': Buffer.from('Notes') };
  for (const [name, text] of tables)
    workbooks[`db/${name}.xlsx`] = await workbookOf({ [name]: text });
  for (const zip of [zipSync(workbooks), zipOf(Object.fromEntries(asText))]) {
    const { latestImport } = await taxonomy.importFiles([['db.zip', zip]]);
    expect(latestImport.counts).toMatchObject({ skills: 7, roles: 1, requirements: 4 });
    expect(await taxonomy.needs('Vine Tenders')).toEqual(needs);
  }
});

test('a table that is broken or of no use changes nothing', async () => {
  const [occupations, , [, skills]] = asText;
  for (const [problem, files] of [
    ['taxonomyRatingInvalid', [occupations, ['Skills.txt', skills.replace('4.70', '47')]]],
    ['taxonomyColumnMissing', [occupations, ['Skills.txt', skills.replace('Data Value', 'Value')]]],
    ['taxonomyNotRecognised', asText.slice(-1)],
  ])
    expect(await taxonomy.importFiles(files)).toMatchObject({
      roles: 0,
      latestImport: { failure: { code: problem } },
    });
});

test.skipIf(!hasReferenceData)('the official tables are imported whole', async () => {
  const files = readdirSync(referenceFiles.onet).map((name) => [
    name,
    readFileSync(join(referenceFiles.onet, name)),
  ]);
  expect(await taxonomy.importFiles(files)).toMatchObject({
    skills: 35 + 33 + 8775,
    roles: 1016,
    latestImport: { counts: { skipped: 0, skippedLinks: 0 } },
  });
  // Rated 4.12 in importance and 4.62 in level, and 4.78 and 6.5.
  expect(await taxonomy.needs('Chief Executives')).toEqual(
    expect.arrayContaining([
      'Reading Comprehension 2',
      'Administration and Management 3',
      'Adobe Acrobat optional',
    ]),
  );
  expect((await admin.call(listJobRoles, { q: 'Agency Owner' })).items).toContainEqual(
    expect.objectContaining({ title: 'Chief Executives', source: 'onet' }),
  );
});
