import { readFileSync } from 'node:fs';
import { sql } from 'kysely';
import { beforeEach, describe, expect, test } from 'vitest';
import { getPerson, listPeople } from '#contract/people.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { hasReferenceData, referenceFiles } from '#testing/reference-data.ts';
import { exportPeople } from '../export-people.ts';

let org;
beforeEach(async () => {
  org = await newOrganisation();
});

const run = (lines, options) => org.importPeople(lines.join('\n'), options);
const exported = async () => (await Array.fromAsync(await exportPeople(org.ctx))).join('');
const people = async () =>
  (await org.admin.call(listPeople, { pageSize: 200 })).items.filter(
    ({ id }) => id !== org.admin.id,
  );
const each = async (value) =>
  Object.fromEntries((await people()).map((person) => [person.name, value(person)]));
const managers = () => each(({ manager }) => manager?.name ?? null);
const places = (findings) => findings.map(({ row, column }) => `${row} ${column}`);

test('usual column names are recognised, and repeating an import or importing its export changes nothing', async () => {
  const file = [
    'Emp No.,Employee Name,Work E-mail,Position,Dept,Reports To,Office,Date of Hire',
    '0042,"Roy, Hélène",HELENE@example.com,=Lead,Sales,,Paris,14/03/2021',
    '0043,Bo Li,,Agent,SALES,0042,paris,01/02/2020',
  ];
  expect((await run(file)).summary).toMatchObject({
    created: 2,
    rejected: 0,
    newDepartments: 1,
    newLocations: 1,
  });
  const first = await exported();
  expect(first.split('\n').slice(1, 3)).toEqual([
    "0042,helene@example.com,Hélène,Roy,'=Lead,Sales,,Paris,2021-03-14,active",
    '0043,,Bo,Li,Agent,Sales,0042,Paris,2020-02-01,active',
  ]);

  const versions = () =>
    org.ctx.db.selectFrom('people').select(['id', 'version']).orderBy('id').execute();
  const before = await versions();
  expect((await run(file)).summary).toMatchObject({ created: 0, updated: 0, unchanged: 2 });
  expect((await run([first])).summary).toMatchObject({ created: 0, updated: 0, unchanged: 3 });
  expect(await versions()).toEqual(before);
});

test('people are found by the start of their department or location', async () => {
  await run(['id,name,department,location', '1,Al A,Field Sales,Paris', '2,Bo B,Legal,Leeds']);
  const found = async (q) =>
    (await org.admin.call(listPeople, { q })).items.map(({ name }) => name);
  expect([await found('field s'), await found('LEEDS')]).toEqual([['Al A'], ['Bo B']]);
});

test('a missing column leaves a field alone, and an empty cell clears it unless it says who the person is', async () => {
  await run(['id,email,name,title,department', '1,a@example.com,Al A,Cook,Kitchen']);
  await run(['id,email,name,title', '1,,,']);
  expect(await people()).toMatchObject([
    { name: 'Al A', email: 'a@example.com', jobTitle: null, department: { name: 'Kitchen' } },
  ]);
});

test('people are keyed on id, else on address, and two can swap addresses', async () => {
  await run(['email,name', 'a@example.com,Al A', 'b@example.com,Bo B']);
  expect((await run(['id,email', '1,A@example.com', '2,b@example.com'])).summary.updated).toBe(2);
  await run(['id,email', '1,b@example.com', '2,a@example.com']);
  expect(await each(({ email }) => email)).toEqual({
    'Al A': 'b@example.com',
    'Bo B': 'a@example.com',
  });

  const { rejected } = await run(['id,email,name', '3,a@example.com,Cy C', '001,,Al A']);
  expect(rejected.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('already belongs to Bo B'),
    expect.stringContaining('leading zeros'),
  ]);
});

test('bad rows are reported by row, column and reason, and the rest are imported', async () => {
  const { summary, rejected } = await run([
    'id,email,name,hire date,status',
    '1,a@example.com,Al A,2021-01-05,active',
    '1,b@example.com,Same Id,,',
    '2,A@example.com,Same Address,,',
    '3,not an address,Cy C,,',
    '4,,Di D,2021-02-30,',
    '5,,Ed E,,sleeping',
    ',,No Key,,',
    '6,,,,',
    '1.23E+11,,Rounded Id,,',
    '7,,Lee, Ann,2021-01-05,active',
    '8,,Cut',
  ]);
  expect(summary.created).toBe(1);
  expect(places(rejected)).toEqual([
    '3 id',
    '4 email',
    '5 email',
    '6 hire date',
    '7 status',
    '8 id',
    '9 name',
    '10 id',
    '11 status',
    '12 hire date',
  ]);
  expect(rejected[0].reason).toBe('The employee id 1 is also in row 2.');
});

test('dates that could be read two ways are never guessed', async () => {
  const file = ['id,name,hire date', '1,Al A,03/04/2021'];
  await expect(run(file)).rejects.toMatchObject({
    code: 'dateOrderNeeded',
    params: { row: 2, column: 'hire date' },
  });
  await expect(run([...file, '2,B,13/04/2021', '3,C,04/13/2021'])).rejects.toMatchObject({
    code: 'dateOrderNeeded',
  });
  expect(await people()).toEqual([]);

  await run([...file, '2,Bo B,04/13/2021']);
  expect(await each(({ hireDate }) => hireDate)).toEqual({
    'Al A': '2021-03-04',
    'Bo B': '2021-04-13',
  });
});

test('other columns are kept as custom fields when asked, and recognised from then on', async () => {
  const file = (centre) => ['id,name,cost_centre,Salary', `1,Al A,${centre},100`];
  const fields = async () =>
    (await org.admin.call(getPerson, { id: (await people())[0].id })).customFields;
  expect(
    places((await run(file('C1'), { mapping: [['cost_centre', 'custom']] })).warnings),
  ).toEqual(['null Salary']);
  expect((await run(file('C1'))).summary.unchanged).toBe(1);
  await run(file('C2'));
  expect(await fields()).toMatchObject([{ name: 'cost_centre', type: 'text', value: 'C2' }]);
  await run(file(''));
  expect(await fields()).toEqual([]);
});

test('an import that fails at its last step changes nothing', async () => {
  await run(['id,name', '1,Al A']);
  const before = await exported();
  await sql`create trigger fail before insert on person_facts execute function refuse_change()`.execute(
    org.ctx.db,
  );
  await expect(run(['id,name,department', '1,Al Changed,New', '2,Bo B,New'])).rejects.toThrow(
    'person_facts',
  );
  expect(await exported()).toBe(before);
  expect(await org.ctx.db.selectFrom('orgUnits').selectAll().execute()).toEqual([]);
});

describe('managers', () => {
  test('are found by id, address or name, in any order', async () => {
    const { warnings } = await run([
      'id,email,name,manager',
      '1,,Al A,009',
      '2,,Bo B,BOSS@example.com',
      '3,,Cy C,"Roy, Helene"',
      '4,,Di D,Someone (009)',
      '5,,Ed E,9',
      '009,boss@example.com,Hélène Roy,Ada Admin',
    ]);
    expect(warnings).toEqual([]);
    const boss = 'Hélène Roy';
    expect(await managers()).toEqual({
      'Al A': boss,
      'Bo B': boss,
      'Cy C': boss,
      'Di D': boss,
      'Ed E': boss,
      [boss]: 'Ada Admin',
    });
  });

  test('who have no id survive an export being imported again', async () => {
    await run(['id,name,manager', '1,Al A,ada@example.com']);
    expect((await run([await exported()])).summary.updated).toBe(0);
    await run(['id,manager', '1,']);
    expect(await managers()).toEqual({ 'Al A': null });
  });

  test('cost a warning and not the row when unknown, ambiguous or the person themselves', async () => {
    const { summary, warnings } = await run([
      'id,name,manager',
      '1,Al A,99',
      '2,Bo B,Sam Lee',
      '3,Sam Lee,3',
      '4,Sam Lee,',
    ]);
    expect([summary.created, places(warnings)]).toEqual([
      4,
      ['2 manager', '3 manager', '4 manager'],
    ]);
    expect(Object.values(await managers())).toEqual([null, null, null]);
  });

  test('in a cycle are rejected, also when the cycle runs through people who are not in the file', async () => {
    const first = await run(['id,name,manager', '1,Al A,2', '2,Bo B,1', '3,Cy C,1', '4,Di D,3']);
    expect(first.rejected).toMatchObject([
      { row: 2, column: 'manager', reason: expect.stringContaining('Al A → Bo B → Al A') },
      { row: 3 },
    ]);
    expect(places(first.warnings)).toEqual(['4 manager']);

    expect(places((await run(['id,manager', '3,4'])).rejected)).toEqual(['2 manager']);
    await run(['id,manager', '3,4', '4,']);
    expect(await managers()).toEqual({ 'Cy C': 'Di D', 'Di D': null });
  });
});

describe('leavers', () => {
  const statuses = () => each(({ status }) => status);

  test('come back as the same person, with a dated history', async () => {
    const file = (hired, left, department) => [
      'id,name,hire date,termination date,department',
      `1,Al A,${hired},${left},${department}`,
    ];
    await run(file('2020-01-06', '', 'Sales'));
    expect((await run(file('2020-01-06', '2025-01-31', 'Sales'))).summary.leavers).toBe(1);
    org.clock.set('2025-03-05T09:00:00Z');
    expect((await run(file('2025-03-01', '2025-01-31', 'Support'))).summary).toMatchObject({
      created: 0,
      rehires: 1,
    });

    const facts = await org.ctx.db
      .selectFrom('personFacts')
      .selectAll()
      .where('personId', '<>', org.admin.id)
      .orderBy('fact')
      .orderBy('id')
      .execute();
    expect(
      facts.map(({ fact, status, effectiveOn, recordedAt }) => [
        status ?? fact,
        effectiveOn,
        recordedAt.getUTCDate(),
      ]),
    ).toEqual([
      ['active', '2020-01-06', 3],
      ['left', '2025-02-01', 3],
      ['active', '2025-03-01', 5],
      ['unit', '2020-01-06', 3],
      ['unit', '2025-03-05', 5],
    ]);
  });

  test('stay until their last day has passed, and a rehire’s current row beats their old one', async () => {
    const { warnings, rejected } = await run([
      'id,name,status,leave date',
      '1,Al A,,2025-03-03',
      '2,Bo B,Terminated,2020-01-01',
      '2,Bo B,Active,',
      '3,Cy C,LOA,9999-12-31',
    ]);
    expect(await statuses()).toEqual({ 'Al A': 'active', 'Bo B': 'active', 'Cy C': 'on_leave' });
    expect(places(warnings)).toEqual(['2 leave date', '3 status']);
    expect(rejected).toEqual([]);
  });

  test('who return under a new id with their old address keep their record', async () => {
    const old = ['id,email,name,status', '1,al@example.com,Al A,Terminated'];
    await run(old);
    const [{ id }] = await people();
    const file = [...old, '2,al@example.com,Al A,Active'];
    expect((await run(file)).summary).toMatchObject({ rehires: 1, rejected: 0 });
    expect(await people()).toMatchObject([{ id, employeeId: '2', status: 'active' }]);
    expect((await run(file)).summary).toMatchObject({ created: 0, updated: 0, rejected: 0 });
  });

  test('do not pass their record to someone else who is given their address', async () => {
    await run(['id,email,name,status', '1,al@example.com,Al A,left']);
    const { rejected } = await run(['id,email,name', '2,al@example.com,Al Other']);
    expect(rejected[0].reason).toContain('already belongs to Al A (1)');
  });

  test('are back when a file with no status gives a later hire date', async () => {
    await run(['id,name,hire date,leave date', '1,Al A,2020-01-06,2021-01-31']);
    expect((await run(['id,hire date', '1,2020-01-06'])).summary.unchanged).toBe(1);
    expect((await run(['id,hire date', '1,2024-01-06'])).summary.rehires).toBe(1);
  });

  test('are read from statuses with details, and from columns that ask who has left', async () => {
    await run([
      'id,name,status',
      '1,Al A,Active - Full Time',
      '2,Bo B,Terminated (Full time)',
      '3,Cy C,Inactive: parental leave',
    ]);
    expect(await statuses()).toEqual({ 'Al A': 'active', 'Bo B': 'left', 'Cy C': 'on_leave' });
    await run(['id,Is Terminated', '1,Yes', '2,No']);
    expect(await statuses()).toMatchObject({ 'Al A': 'left', 'Bo B': 'active' });
  });

  test('are warned about when a row contradicts itself or the record', async () => {
    await run(['id,name,email,hire date', '4,Di D,,2024-01-08', '5,Ed E,ed@example.com,']);
    const { warnings } = await run([
      'id,name,email,status,leave date,manager,time zone',
      '1,Al A,,Terminated,2025-06-30,,',
      '2,Bo B,,Active,2024-06-30,,',
      '3,Cy C,,Active,,1,Pacific Standard Time',
      '4,Di D,,Terminated,2022-06-30,,',
      '5,Flo F,flo@example.com,Active,,,',
    ]);
    expect(places(warnings)).toEqual([
      '2 leave date',
      '3 leave date',
      '4 time zone',
      '4 manager',
      '5 leave date',
      '6 id',
    ]);
  });

  test('by absence are held for confirmation when the file looks cut off', async () => {
    const file = [
      'id,name',
      ...Array.from({ length: 20 }, (_, index) => `${index + 1},Person ${index + 1}`),
    ];
    const left = async () =>
      Object.values(await statuses()).filter((status) => status === 'left').length;
    await run(file);
    await run(file.slice(0, 11));
    await expect(run(file.slice(0, 11), { absentHaveLeft: true })).rejects.toMatchObject({
      code: 'leaversNotConfirmed',
      params: { leavers: 10 },
    });
    expect(await left()).toBe(0);

    await run(file.slice(0, 11), { absentHaveLeft: true, confirmLeavers: true });
    expect(await left()).toBe(10);
    await run(file.slice(0, 20), { absentHaveLeft: true });
    expect(await left()).toBe(1);
  });

  test('never include the last administrator', async () => {
    expect((await run(['email,status', 'ada@example.com,left'])).rejected[0].reason).toContain(
      'no other administrator would be left',
    );
  });
});

test.skipIf(!hasReferenceData)('the reference company is imported whole', async () => {
  const report = await org.importPeople(readFileSync(referenceFiles.people));
  expect(report).toMatchObject({
    summary: { created: 1204, newDepartments: 52 },
    rejected: [],
    warnings: [],
  });
  expect(
    await org.ctx.db.selectFrom('people').select('id').where('managerId', 'is not', null).execute(),
  ).toHaveLength(1203);
});
