import { expect, test } from 'vitest';
import { listPeople, setPersonRoles } from '#contract/people.ts';
import { newOrganisation } from '#testing/organisation.ts';

test('a role holds from the next request, and a second editor is told', async () => {
  const org = await newOrganisation();
  const bo = await org.person('Bo');
  await org.admin.call(setPersonRoles, { id: bo.id, roles: ['admin'], version: 1 });
  expect((await bo.call(listPeople)).total).toBe(2);
  expect(await org.admin.refusal(setPersonRoles, { id: bo.id, roles: [], version: 1 })).toBe(
    'editConflict',
  );
});

test.each([
  [[], 'lastAdministrator'],
  [['org_admin', 'super_admin'], 'roleBeyondYourOwn'],
  [['org_admin', 'wizard'], 'invalidInput roles unknownItem'],
])('the only organisation admin cannot give themselves the roles %j', async (roles, refusal) => {
  const { admin } = await newOrganisation();
  expect(await admin.refusal(setPersonRoles, { id: admin.id, roles, version: 1 })).toBe(refusal);
});
