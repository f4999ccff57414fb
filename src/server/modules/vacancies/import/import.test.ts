import { beforeAll, expect, test } from 'vitest';
import { getVacancy, listManagedVacancies } from '#contract/vacancies.ts';
import { downloadVacancyTemplate, importVacancies } from '#contract/vacancy-import.ts';
import { saveJobRoles } from '#modules/job-roles/api.ts';
import { mostVacancyRows } from '#rules/vacancy-import.ts';
import { newOrganisation } from '#testing/organisation.ts';

let org;
beforeAll(async () => {
  org = await newOrganisation();
  await org.skills(['SQL', 'Python', 'Planning, long term', 'Go (language)']);
  await org.importPeople(
    'id,name,email,department,location\n1,Ann,ann@example.com,Data,Leeds\n2,Bob,bob@example.com,Web,Zürich',
  );
  await saveJobRoles(org.ctx, {
    source: null,
    roles: [
      {
        externalId: 'R',
        title: 'Analyst',
        description: 'Counts.',
        family: null,
        alternativeLabels: [],
      },
    ],
    requirements: [
      { from: 'R', to: 'SQL', isRequired: true, level: 3 },
      { from: 'R', to: 'Python', isRequired: false, level: 1 },
    ],
  });
});

const send = async (content, options) =>
  org.admin.call(importVacancies, { fileId: await org.admin.upload(content), ...options });

const outcomesOf = ({ rows }) =>
  rows.map(({ row, outcome, changes, rejection }) =>
    [row, outcome, ...changes, rejection?.column, rejection?.code].filter(Boolean).join(' '),
  );

/** Imports these lines, and checks that the preview said the same. */
async function run(...lines) {
  const preview = await send(lines.join('\n'), { isDryRun: true });
  expect(await send(lines.join('\n'))).toEqual(preview);
  return outcomesOf(preview);
}

async function read(reference) {
  const [listed] = (await org.admin.call(listManagedVacancies, { q: reference })).items;
  return listed && org.admin.call(getVacancy, listed);
}

const skillsOf = ({ skills }) =>
  skills.map(
    ({ name, isRequired, level }) => `${name} ${isRequired ? 'required' : 'optional'} ${level}`,
  );

test('a row fills every field, and the same file again changes nothing', async () => {
  const file = [
    'Req ID,Job title,Description,Required skills,Optional skills,Location,Department,Owner,Openings,Workplace,Contract,Schedule,Deadline,Closing date,Status',
    'A1,Engineer,Build.,"SQL: advanced; Planning, long term","Python (1), Go (language)",Leeds|zurich,Web,"ann@example.com, 2",2.0,On-site,Fixed term,Full-time,20/03/2025,01/04/2025,Open',
  ];
  expect(await run(...file)).toEqual(['2 created']);
  const vacancy = await read('A1');
  expect(vacancy).toMatchObject({
    phase: 'open',
    locations: [{ name: 'Leeds' }, { name: 'Zürich' }],
    divisions: [{ name: 'Web' }],
    owners: [{ name: 'Ann' }, { name: 'Bob' }],
    maxPositions: 2,
    workplaceModel: 'on_site',
    jobType: 'fixed_term',
    schedule: 'full_time',
    applicationDeadline: '2025-03-20',
    closesOn: '2025-04-01',
  });
  expect(skillsOf(vacancy)).toEqual([
    'Go (language) optional null',
    'Planning, long term required null',
    'Python optional 1',
    'SQL required 3',
  ]);
  expect(await run(...file)).toEqual(['2 unchanged']);
});

test('a new vacancy takes from its role what the row leaves empty, and an update keeps it', async () => {
  expect(await run('reference,role,optional skills', 'B1,analyst,Go (language)')).toEqual([
    '2 created',
  ]);
  expect(await run('reference,title,description,status', 'b1,Lead analyst,,published')).toEqual([
    '2 updated title status',
  ]);
  const vacancy = await read('B1');
  expect(vacancy).toMatchObject({ title: 'Lead analyst', description: 'Counts.', phase: 'open' });
  expect(skillsOf(vacancy)).toEqual(['Go (language) optional null', 'SQL required 3']);
  expect(await run('reference,status', 'B1,draft')).toEqual(['2 rejected status alreadyPublished']);
  expect(await run('reference,status', 'B1,filled')).toEqual(['2 updated status']);
  expect((await read('B1')).phase).toBe('closed');
});

test('a row that cannot be used is rejected with its column and reason, and the others go in', async () => {
  const file = [
    'Ref,Title,Skills,Owner,Openings,Opens,Closes,Link,Status',
    '007,Good,,,,,,,',
    '007,Twice,,,,,,,',
    ',Nameless,,,,,,,',
    'C1,,,,,,,,',
    'C2,T,Juggling,,,,,,',
    'C3,T,SQL: Wizard,,,,,,',
    'C4,T,,nobody@example.com,,,,,',
    'C5,T,,,two,,,,',
    'C6,T,,,0,,,,',
    'C7,T,,,,soon,,,',
    'C8,T,,,,2025-05-02,2025-05-01,,',
    'C9,T,,,,,2024-01-01,,',
    'C10,=1+1,,,,,,javascript:x,',
    'C11,T,,,,,,,published',
    'C12,T,,,,,,,closed',
    'C13,T,,,,,,,,extra',
    'C14,#REF!,,,,,,,',
  ];
  expect(await run(...file)).toEqual([
    '2 created',
    '3 rejected Ref referenceRepeated',
    '4 rejected Ref noReference',
    '5 rejected Title noTitle',
    '6 rejected Skills unknownName',
    '7 rejected Skills unknownLevel',
    '8 rejected Owner unknownOwner',
    '9 rejected Openings badNumber',
    '10 rejected Openings tooSmall',
    '11 rejected Opens badDate',
    '12 rejected Closes beforeOpening',
    '13 rejected Closes dateInPast',
    '14 rejected Link url',
    '15 rejected description required',
    '16 rejected Status neverPublished',
    '17 rejected Status wrongCellCount',
    '18 rejected Title damaged',
  ]);
  expect(await run('ref,title', '7,Good')).toEqual(['2 rejected ref referenceLostZeros']);

  const { rejectedCsv } = await send(file.join('\n'), { isDryRun: true });
  expect(rejectedCsv).toContain(",C10,'=1+1,");
  const corrected = await send(rejectedCsv.replace('C2,T,Juggling', 'C2,T,SQL'), {
    isDryRun: true,
  });
  expect(corrected.rows.find(({ reference }) => reference === 'C2').outcome).toBe('created');
});

test('it asks for the order of dates and for the reference, and saves nothing until it has them', async () => {
  const file = 'Code;Title;Deadline\nD1;T;04/05/2025';
  const uses = ['reference', 'title', 'application_deadline'];
  expect((await send(file, { isDryRun: true })).failure.code).toBe('noReferenceColumn');
  const fileId = await org.admin.upload(file);
  expect(await org.admin.refusal(importVacancies, { fileId, uses })).toBe('dateOrderNeeded');
  await send(file, { uses, dateOrder: 'mdy', isDryRun: true });
  expect(await read('D1')).toBeUndefined();
  await send(file, { uses, dateOrder: 'mdy' });
  expect((await read('D1')).applicationDeadline).toBe('2025-04-05');
});

test('the template imports as it is', async () => {
  expect(await run((await org.admin.send(downloadVacancyTemplate)).body)).toEqual(['2 created']);
});

test('a file that is too long, or is someone else’s, is refused', async () => {
  const fileId = await org.admin.upload(`reference,title${'\nE,T'.repeat(mostVacancyRows + 1)}`);
  expect(await org.admin.refusal(importVacancies, { fileId })).toBe('tooManyRows');
  const rita = await org.person('Rita', 'marketplace_admin');
  expect(await rita.refusal(importVacancies, { fileId })).toBe('notFound');
});
