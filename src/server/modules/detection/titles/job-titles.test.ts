import { beforeAll, expect, test, vi } from 'vitest';
import {
  confirmClearTitles,
  listJobTitles,
  mapJobTitles,
  searchRolesForTitle,
} from '#contract/job-titles.ts';
import { getPersonHistory } from '#contract/people.ts';
import { adoptJobRoles, saveJobRoles } from '#modules/job-roles/api.ts';
import { setJobRoles } from '#modules/people/api.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { roleFinder } from './find-roles.ts';

const roles = {
  'Software developer': ['programmer', 'analyst'],
  'Data analyst': ['analyst'],
  'Senior data analyst': [],
  'Production manager': [],
  'Front-end engineers': [],
  Nurse: [],
  Carer: [],
  Baker: [],
  'Pastry chef': ['baker'],
};

let org, admin, roleId;
beforeAll(async () => {
  org = await newOrganisation();
  admin = org.admin;
  await saveJobRoles(org.ctx, {
    source: null,
    requirements: [],
    roles: Object.entries(roles).map(([title, alternativeLabels]) => ({
      externalId: title,
      title,
      description: '',
      family: null,
      alternativeLabels,
    })),
  });
  const { items } = await admin.call(searchRolesForTitle);
  roleId = Object.fromEntries(items.map(({ id, name }) => [name, id]));
});

/** Adds or changes people, given as titles by employee id. */
const give = (titles, status = 'active') =>
  org.importPeople(
    [
      'employee_id,name,job_title,status',
      ...Object.entries(titles).map(([id, title]) => `${id},${id},"${title}",${status}`),
    ].join('\n'),
  );
const map = (title, role) =>
  admin.call(mapJobTitles, { mappings: [{ title, roleId: roleId[role] ?? null }] });
const titled = async (q, show) => (await admin.call(listJobTitles, { q, show })).items;

async function rolesOf(...employeeIds) {
  await vi.waitUntil(async () => (await admin.call(listJobTitles)).peopleBehind === 0, {
    timeout: 60_000,
  });
  const rows = await org.ctx.db
    .selectFrom('people')
    .leftJoin('jobRoles', 'jobRoles.id', 'jobRoleId')
    .select('title')
    .where('employeeId', 'in', employeeIds)
    .orderBy('employeeId')
    .execute();
  return rows.map(({ title }) => title);
}

test('a rank alone does not make a role likely', async () => {
  const finder = await roleFinder(org.ctx);
  const titles = ['Finance Manager', 'Managing Director', 'Senior Zookeeper', 'Head of Production'];
  expect(titles.map((title) => finder.likelyRoles(title).length)).toEqual([0, 0, 0, 1]);
});

test('titles are grouped and matched, and only clear matches are confirmed together', async () => {
  await give({
    A1: 'Programmer II',
    A2: 'Programmer II',
    A3: 'PROGRAMMER  ii',
    A4: 'Sr. Data Analyst',
    A5: 'Frontend Engineer (contract)',
    A6: 'Analyst',
    A7: 'Product Manager',
    A8: 'Zookeeper',
  });
  await give({ A9: 'Programmer II' }, 'left');

  const { items, clear } = await admin.call(listJobTitles);
  expect(items.map(({ title, people, state, role }) => [title, people, state, role?.name])).toEqual(
    [
      ['Programmer II', 3, 'clear', 'Software developer'],
      ['Analyst', 1, 'unclear', undefined],
      ['Frontend Engineer (contract)', 1, 'clear', 'Front-end engineers'],
      ['Product Manager', 1, 'unclear', undefined],
      ['Sr. Data Analyst', 1, 'clear', 'Senior data analyst'],
      ['Zookeeper', 1, 'unclear', undefined],
    ],
  );
  expect(items[3].likelyRoles).toMatchObject([{ name: 'Production manager' }]);
  expect(items[5].likelyRoles).toEqual([]);
  expect(clear).toEqual({ titles: 3, people: 5 });
  expect(await admin.call(listJobTitles, { show: 'unclear', page: 2, pageSize: 2 })).toMatchObject({
    total: 3,
    items: [{ title: 'Zookeeper' }],
  });
  expect(await rolesOf('A1')).toEqual([null]);

  expect(await admin.call(confirmClearTitles)).toEqual({ titles: 3 });
  expect(await rolesOf('A1', 'A3', 'A6', 'A9')).toEqual([
    'Software developer',
    'Software developer',
    null,
    null,
  ]);
  expect(await titled('programmer', 'confirmed')).toMatchObject([{ people: 3 }]);
  const history = await admin.call(getPersonHistory, await org.employee('A1'));
  expect(JSON.stringify(history)).toContain('Software developer');
  expect(await admin.call(confirmClearTitles)).toEqual({ titles: 0 });
});

test('joiners and new titles follow a mapping, and so does a change of mind', async () => {
  await map('Infirmière', 'Nurse');
  await map('Aide', 'Carer');
  await give({ B1: 'INFIRMIÈRE', B2: 'Infirmière', B3: 'Infirmière' });
  expect(await rolesOf('B1', 'B2', 'B3')).toEqual(['Nurse', 'Nurse', 'Nurse']);

  await give({ B2: 'Aide', B3: 'Matron' });
  expect(await rolesOf('B1', 'B2', 'B3')).toEqual(['Nurse', 'Carer', 'Nurse']);
  expect(await titled('matron')).toMatchObject([{ people: 1 }]);

  await map('Aide', null);
  expect(await rolesOf('B2')).toEqual([null]);
  expect(await titled('aide', 'noRole')).toHaveLength(1);
  await map('Aide', 'Nurse');
  expect(await rolesOf('B2')).toEqual(['Nurse']);
});

test('a role that was chosen or removed in person stands', async () => {
  await give({ C1: 'Helper', C2: 'Helper', C3: 'Helper' });
  const choose = async (employeeId, jobRoleId) =>
    setJobRoles(org.ctx, [{ personId: (await org.employee(employeeId)).id, jobRoleId }]);
  await choose('C1', roleId['Data analyst']);
  await map('Helper', 'Carer');
  expect(await rolesOf('C1', 'C2', 'C3')).toEqual(['Data analyst', 'Carer', 'Carer']);

  await choose('C2', null);
  await map('Helper', 'Nurse');
  expect(await rolesOf('C1', 'C2', 'C3')).toEqual(['Data analyst', null, 'Nurse']);
});

test('an adopted role comes before one in the library, which is adopted by being used', async () => {
  await give({ D1: 'Baker' });
  expect(await titled('baker')).toMatchObject([{ role: { name: 'Baker' } }]);
  await adoptJobRoles(org.ctx, { isAdopted: false, roles: [roleId.Baker] });
  expect(await titled('baker')).toMatchObject([{ role: { name: 'Pastry chef' } }]);

  await map('Baker', 'Baker');
  expect(await rolesOf('D1')).toEqual(['Baker']);
  expect(await titled('baker', 'confirmed')).toMatchObject([{ role: { isAdopted: true } }]);
});

test('an unknown role saves nothing, and of a repeated title the last counts', async () => {
  await give({ E1: 'Cook' });
  const send = (last) => ({
    mappings: [
      { title: 'Cook', roleId: roleId.Nurse },
      { title: 'cook', roleId: last },
    ],
  });
  expect(await admin.refusal(mapJobTitles, send(999_999))).toBe(
    'invalidInput mappings unknownItem',
  );
  expect(await titled('cook')).toHaveLength(1);
  expect(await admin.call(mapJobTitles, send(roleId.Carer))).toEqual({ titles: 1 });
  expect(await rolesOf('E1')).toEqual(['Carer']);
});
