import iconv from 'iconv-lite';
import { beforeEach, expect, test } from 'vitest';
import { declareSkill, getSkill, listMySkills, undeclareSkill } from '#contract/skills.ts';
import * as editing from '#contract/taxonomy-editing.ts';
import {
  downloadTaxonomyRejections,
  downloadTaxonomyTemplate,
  getTaxonomy,
} from '#contract/taxonomy.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { smallEscoZips } from '#testing/small-esco.ts';
import { skillsOf, taxonomyOf, workbookOf } from '#testing/taxonomy.ts';

let org, admin, taxonomy, pat;
beforeEach(async () => {
  org = await newOrganisation();
  ({ admin } = org);
  taxonomy = taxonomyOf(admin);
  await org.importPeople('Employee ID,Name,Email\n007,Pat Lee,pat@example.com\n');
  pat = await org.employee('007');
});

const sheets = {
  Notes: 'Kept by the people team\nAsk before changing it',
  People:
    'Employee ID|Name|Skill|Level\n007|Pat Lee|sql|Advanced\n007|Pat Lee|Graphs|1\n007|Pat Lee|Budgeting|L2',
  Skills: `Skill ID|Skill|Description|Category|Synonyms|Related skills|Owner
S1|SQL|Asks databases.|Data > Storage||Charts|Al
S2|Charts||Data|Graphs; Plots||Al
S3|Budgeting||Finance|||Bo`,
  Roles: `Role|Job family|Skill|Level|Required
Analyst|Data|SQL|2 - Intermediate|Yes
||Charts||No
Clerk|Finance|Budgeting|beginner|Yes`,
};

async function importWorkbook(change = (text) => text, options = {}) {
  const changed = Object.entries(sheets).map(([name, text]) => [
    name,
    change(text).replaceAll('|', '\t'),
  ]);
  return taxonomy.importFiles(
    [['own.xlsx', await workbookOf(Object.fromEntries(changed))]],
    options,
  );
}
const importText = async (...texts) =>
  (await taxonomy.importFiles(texts.map((text, index) => [`${index}.csv`, text]))).latestImport;
const reasons = ({ rejected }) =>
  rejected.map(({ row, column, code }) => `${row} ${column} ${code}`);

test('a workbook gives skills, roles and people’s skills, and a dry run only says so', async () => {
  const counts = {
    skills: 3,
    newSkills: 3,
    roles: 2,
    newRoles: 2,
    requirements: 3,
    peopleSkills: 3,
    rejected: 0,
  };
  expect(await importWorkbook(undefined, { isDryRun: true })).toMatchObject({
    skills: 0,
    roles: 0,
    latestImport: { counts, canConfirm: true, newSkills: ['SQL', 'Charts', 'Budgeting'] },
  });
  expect(await skillsOf(pat)).toEqual([]);
  const other = await org.person('Max', 'marketplace_admin');
  expect((await other.call(getTaxonomy)).latestImport.canConfirm).toBe(false);

  expect((await importWorkbook()).latestImport).toMatchObject({
    counts,
    tables: [
      { file: 'own.xlsx, Notes', source: null },
      { holds: 'people', unusedColumns: ['Name'] },
      { holds: 'skills', unusedColumns: ['Owner'] },
      { holds: 'roles', unusedColumns: [] },
    ],
  });
  expect(await admin.call(getSkill, await taxonomy.skill('SQL'))).toMatchObject({
    description: 'Asks databases.',
    categoryPath: ['Data', 'Storage'],
    related: [{ name: 'Charts' }],
  });
  expect(await taxonomy.needs('Analyst')).toEqual(['SQL 2', 'Charts optional']);
  expect(await skillsOf(pat)).toEqual(['Budgeting 2', 'Charts 1', 'SQL 3']);
});

test('a newer file updates in place, and keeps what administrators and people changed', async () => {
  await importWorkbook();
  const [sql, charts] = [await taxonomy.skill('SQL'), await taxonomy.skill('Charts')];
  await taxonomy.editSkill('Budgeting', { name: 'Budgets' });
  await taxonomy.editRole('Clerk', { title: 'Bookkeeper' });
  const [finance] = (await admin.call(editing.listManagedCategories, { q: 'finance' })).items;
  await admin.call(editing.updateCategory, { ...finance, name: 'Money' });
  const evidenceOfSql = async () =>
    (await pat.call(listMySkills, { q: 'sql' })).items[0].evidence[0];
  expect((await evidenceOfSql()).isImported).toBe(true);
  await pat.call(declareSkill, { skillId: sql.id, level: 2 });
  expect((await evidenceOfSql()).isImported).toBeUndefined();
  await pat.call(undeclareSkill, { skillId: charts.id });

  const { latestImport } = await importWorkbook((text) =>
    text
      .replaceAll(/sql/gi, 'Querying')
      .replace('L2', 'L3')
      .replace('\n||Charts||No', '')
      .replace('beginner', '3'),
  );
  expect(latestImport.counts).toMatchObject({
    newSkills: 0,
    newRoles: 0,
    keptEdits: 2,
    rejected: 0,
  });
  expect((await admin.call(getSkill, sql)).name).toBe('Querying');
  expect((await taxonomy.skill('Budgets')).categories).toMatchObject([{ name: 'Money' }]);
  expect([await taxonomy.needs('Analyst'), await taxonomy.needs('Bookkeeper')]).toEqual([
    ['Querying 2'],
    ['Budgets 3'],
  ]);
  expect(await skillsOf(pat)).toEqual(['Budgets 3', 'Querying 2']);
});

test('a merged skill’s rows go to its successor, and a retired one’s are rejected', async () => {
  await importWorkbook();
  const sql = await taxonomy.skill('SQL');
  await admin.call(editing.mergeSkill, { id: sql.id, intoId: (await taxonomy.skill('Charts')).id });
  await admin.call(editing.retireSkill, await taxonomy.skill('Budgeting'));

  const { skills, latestImport } = await importWorkbook();
  expect([skills, reasons(latestImport)]).toEqual([
    1,
    ['4 Skill retiredSkill', '4 Skill retiredSkill'],
  ]);
  expect(await taxonomy.needs('Analyst')).toEqual(['Charts 2']);
  expect(await skillsOf(pat)).toEqual(['Budgeting 2', 'Charts 3']);
});

test('lists in cells and matrices are read, in any encoding', async () => {
  const roles = `Our roles\n\nRole;Required skills;Optional skills\nRédacteur;"Écriture (Advanced); Relecture: 1";"Python (programming), Café"\n`;
  const people =
    'Email,Écriture,Relecture,Café,Juggling,Grade\nPat@example.com,2,0,,Beginner,3\nTotal,12,0,0,,\n';
  const { counts, tables } = await importText(iconv.encode(roles, 'windows-1252'), people);
  expect([counts.rejected, tables[1].unusedColumns]).toEqual([0, ['Grade']]);
  expect(await taxonomy.needs('Rédacteur')).toEqual([
    'Écriture 3',
    'Relecture 1',
    'Café optional',
    'Python (programming) optional',
  ]);
  expect(await skillsOf(pat)).toEqual(['Écriture 2', 'Juggling 1']);

  await importText('Role,Skill,Essential\nCook,Café.,x\nCook,Juggling; Relecture,\n');
  expect(await taxonomy.needs('Cook')).toEqual(['Café', 'Juggling optional', 'Relecture optional']);
});

test('it can name a library’s skills and roles, and adopts the roles', async () => {
  const esco = smallEscoZips().map((zip) => ['esco.zip', zip]);
  const own = ['skills.csv', 'Role,Skill,Level\nPOET,trim vines,3\n'];
  expect(await taxonomy.importFiles([own, ...esco], { isForLibrary: true })).toMatchObject({
    skills: 4,
    roles: 2,
    libraryRoles: 1,
  });
  await taxonomy.importFiles(esco);
  expect(await taxonomy.needs('Poet')).toEqual(['Prune vines 3']);
});

test('what cannot be used is named by row, column and reason, and costs a role nothing', async () => {
  await importWorkbook();
  const result = await importText(
    `Skill,Description,Related\nExcel,,Exel\nexcel,,\n,No name,\n#REF!,,\n${'x'.repeat(301)},,\nWord,Types,letters,too\n`,
    'Role,Skill,Level,Required\nAnalyst,SQL,3,yes\nAnalyst,Chrats,1,no\nAnalyst,Excel,Guru,no\nAnalyst,Excel,1,maybe\n',
    'Employee ID,Skill,Level\n7,Excel,1\n=1+1,Excel,1\n007,Excel,\n007,Excel,1\n007,Excel,2\n',
  );
  expect(reasons(result)).toEqual([
    '2 Related unknownSkill',
    '3 Skill repeated',
    '4 Skill noSkill',
    '5 Skill damaged',
    '6 Skill tooLong',
    '7  wrongCellCount',
    '3 Skill unknownSkill',
    '4 Level unknownLevel',
    '5 Required unknownNeed',
    '2 Employee ID idLostZeros',
    '3 Employee ID unknownPerson',
    '4 Level noLevel',
    '6 Skill repeated',
  ]);
  expect(await taxonomy.needs('Analyst')).toEqual(['SQL 3', 'Charts optional']);
  expect((await admin.send(downloadTaxonomyRejections, result)).body).toContain(
    '1.csv,4,Level,"“Guru” is not a level. Use its number, or one of: Beginner, Intermediate, Advanced."',
  );
});

test('a file that could be misread as a whole is refused', async () => {
  for (const [code, text] of [
    ['taxonomyOtherScale', 'Email,Skill,Level\npat@example.com,SQL,3\npat@example.com,Charts,5\n'],
    ['taxonomyNoKeyColumn', 'Name,Skill,Level\nPat Lee,SQL,3\n'],
    ['taxonomyNoSkillColumn', 'Employee ID,Name,Department\n007,Pat Lee,Sales\n'],
    ['noDataRows', 'Skill,Category\n'],
  ])
    expect(await taxonomy.importFiles([['own.csv', text]])).toMatchObject({
      skills: 0,
      latestImport: { failure: { code } },
    });
});

test('the template can be imported as it is', async () => {
  const template = (await admin.send(downloadTaxonomyTemplate)).rawPayload;
  const { counts, tables } = (await taxonomy.importFiles([['template.xlsx', template]]))
    .latestImport;
  expect([counts.rejected, tables.flatMap(({ unusedColumns }) => unusedColumns)]).toEqual([0, []]);
  expect(await taxonomy.needs('Financial planner')).toEqual([
    'Budgeting 3',
    'Forecasting 1 optional',
  ]);
});
