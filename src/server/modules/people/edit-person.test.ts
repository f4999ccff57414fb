import { expect, test } from 'vitest';
import { assignCard, listAssignablePeople, listTeamAssignments } from '#contract/assignments.ts';
import { getMe } from '#contract/identity.ts';
import {
  addPerson,
  editPerson,
  getPerson,
  getPersonHistory,
  listDirectoryOptions,
  listPeople,
} from '#contract/people.ts';
import { updateSettings } from '#modules/org/api.ts';
import { newOrganisation } from '#testing/organisation.ts';

const file = `id,name,department,location,manager
1,Bo Boss,Sales,Leeds,
2,Cy Clerk,Sales,Leeds,1
3,Di Dotted,Legal,York,
4,Ed Junior,Sales,Leeds,2`;

test('a person is added, edited, deactivated and brought back, with their history', async () => {
  const org = await newOrganisation();
  const { admin } = org;
  await org.importPeople(file);
  const [bo, cy] = [await org.employee('1'), await org.employee('2')];
  const option = async (kind, q) =>
    (await admin.call(listDirectoryOptions, { kind, q })).items[0].id;
  const [legal, york] = [await option('unit', 'leg'), await option('location', 'yo')];

  expect(await admin.refusal(addPerson, { firstName: 'Flo' })).toBe('invalidInput email emailOrId');
  const flo = await admin.call(addPerson, {
    firstName: 'Flo',
    email: 'Flo@Example.com',
    unitId: legal,
    locationId: york,
    managerId: bo.id,
    hireDate: '2025-01-06',
  });
  expect(flo).toMatchObject({ email: 'flo@example.com', manager: { name: 'Bo Boss' } });
  const names = async (filter) =>
    (await admin.call(listPeople, filter)).items.map(({ name }) => name);
  expect(await names({ unitId: legal, locationId: york })).toEqual(['Di Dotted', 'Flo']);
  expect(await names({ role: 'org_admin' })).toEqual(['Ada Admin']);

  for (const [changes, refusal] of [
    [{ version: 9 }, 'editConflict'],
    [{ managerId: cy.id }, 'invalidInput managerId managerCycle'],
    [{ secondaryManagerIds: [bo.id] }, 'invalidInput secondaryManagerIds managerCycle'],
    [{ jobRoleId: 77 }, 'invalidInput jobRoleId unknownItem'],
    [{ employeeId: '2' }, 'invalidInput employeeId belongsToAnother'],
    [{ status: 'left', leaveDate: '2025-03-04' }, 'invalidInput leaveDate dateInFuture'],
    [
      { jobTitle: 'Chief', customValues: [{ fieldId: 5, value: 'x' }] },
      'invalidInput field-5 unknownItem',
    ],
    [{ id: admin.id, status: 'left' }, 'lastAdministrator'],
  ])
    expect(await admin.refusal(editPerson, { id: bo.id, version: 1, ...changes })).toBe(refusal);
  expect(await admin.call(getPerson, { id: bo.id })).toMatchObject({ version: 1, jobTitle: null });

  const gone = await admin.call(editPerson, {
    id: cy.id,
    version: 1,
    status: 'left',
    leaveDate: '2025-02-28',
  });
  expect(await cy.refusal(getMe)).toBe('signInRequired');
  expect(
    await admin.refusal(editPerson, { id: flo.id, version: flo.version, managerId: cy.id }),
  ).toBe('invalidInput managerId hasLeft');
  const back = await admin.call(editPerson, {
    id: cy.id,
    version: gone.version,
    status: 'active',
    unitId: legal,
  });
  expect(back).toMatchObject({ status: 'active', leaveDate: null, manager: { id: bo.id } });
  expect(await cy.refusal(getMe)).toBe('signInRequired');

  const history = (await admin.call(getPersonHistory, { id: cy.id })).items.map(
    ({ effectiveOn, name, status }) => `${effectiveOn} ${name ?? status}`,
  );
  expect(history.slice(0, 3).toSorted()).toEqual([
    '2025-03-01 left',
    '2025-03-03 Legal',
    '2025-03-03 active',
  ]);
});

test('a secondary manager reaches that person alone, and only while the setting is on', async () => {
  const org = await newOrganisation();
  await org.importPeople(file);
  const [cy, di] = [await org.employee('2'), await org.employee('3')];
  await org.admin.call(editPerson, { id: cy.id, version: 1, secondaryManagerIds: [di.id] });
  expect(await di.refusal(listAssignablePeople)).toBe('forbidden');

  await updateSettings(org.ctx, [{ key: 'show_secondary_manager', value: true }]);
  expect((await di.call(listAssignablePeople)).items).toMatchObject([{ name: 'Cy Clerk' }]);
  await di.call(assignCard, { cardId: (await org.card()).id, reports: 'all' });
  expect((await di.call(listTeamAssignments)).items).toMatchObject([{ person: { id: cy.id } }]);
});
