import { expect, test } from 'vitest';
import {
  createAccessRole,
  deleteAccessRole,
  listAccessRoles,
  listRoleHolders,
  updateAccessRole,
} from '#contract/access-roles.ts';
import { assignCard, listAssignablePeople, listTeamAssignments } from '#contract/assignments.ts';
import { createGroup } from '#contract/groups.ts';
import { createPeopleImport } from '#contract/people-import.ts';
import {
  addPerson,
  editPerson,
  exportPeople,
  getPerson,
  getPersonHistory,
  listDirectoryOptions,
  listPeople,
  setPersonRoles,
} from '#contract/people.ts';
import { listUnits, moveUnit } from '#contract/units.ts';
import { grantablePermissions } from '#rules/permissions.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { english } from '#web/locales/en/index.ts';
import { loadActor, mayManageAccountOf } from '../policy.ts';

test('every permission is described', () => {
  const described = Object.entries(english.accessRoles.permissions).filter(
    ([, { name, text }]) => name && text,
  );
  expect(described.map(([key]) => key).toSorted()).toEqual(grantablePermissions.toSorted());
});

test('nobody grants what they lack, and no permission is lost for good', async () => {
  const org = await newOrganisation();
  const { admin } = org;
  const bo = await org.person('Bo');
  const role = async (key) =>
    (await admin.call(listAccessRoles)).items.find((item) => item.key === key);
  const edit = async (who, key, { add = [], drop = '' }) => {
    const { version, permissions } = await role(key);
    return who.refusal(updateAccessRole, {
      key,
      version,
      permissions: [...permissions.filter((held) => held !== drop), ...add],
    });
  };

  const keeper = await admin.call(createAccessRole, {
    name: 'Keeper',
    permissions: ['MANAGE_ROLES'],
  });
  await admin.call(setPersonRoles, { id: bo.id, roles: [keeper.key], version: 1 });
  expect((await admin.call(listRoleHolders, { key: keeper.key })).items).toMatchObject([
    { name: 'Bo' },
  ]);
  expect(await edit(bo, keeper.key, { add: ['MANAGE_PEOPLE'] })).toBe('roleBeyondYourOwn');
  expect(await edit(bo, 'curator', { drop: 'MANAGE_CONTENT' })).toBe('roleBeyondYourOwn');
  expect(await bo.refusal(createAccessRole, { name: 'Mine', permissions: ['IMPERSONATE'] })).toBe(
    'roleBeyondYourOwn',
  );
  expect(await edit(admin, 'super_admin', {})).toBe('roleBeyondYourOwn');
  expect(await edit(admin, 'member', { add: ['MANAGE_PEOPLE'] })).toBe(
    'invalidInput permissions notForThisRole',
  );
  expect(await edit(admin, 'org_admin', { drop: 'VIEW_AUDIT_LOG' })).toBe('permissionWouldBeLost');
  expect(await admin.refusal(deleteAccessRole, { key: 'curator' })).toBe('builtInRole');

  expect(await edit(admin, 'member', { drop: 'CREATE_GROUPS' })).toBe('not refused');
  expect(await bo.refusal(createGroup, { name: 'Chess' })).toBe('forbidden');
  const { version, defaults } = await role('member');
  await admin.call(updateAccessRole, { key: 'member', version, permissions: defaults });
  expect(await bo.refusal(createGroup, { name: 'Chess' })).not.toBe('forbidden');

  await admin.call(deleteAccessRole, keeper);
  expect(await bo.refusal(listAccessRoles)).toBe('forbidden');
  expect(await edit(admin, 'org_admin', { drop: 'MANAGE_ROLES' })).toBe('lastAdministrator');
  expect(
    await edit(await org.person('Su', 'super_admin'), 'admin', { add: ['MANAGE_ORGANISATIONS'] }),
  ).toBe('invalidInput permissions notForThisRole');
});

test('a role limited to a unit reaches its people, and cannot be stretched', async () => {
  const org = await newOrganisation();
  const { admin } = org;
  await org.importPeople(`id,name,department,manager
1,Al Outside,Legal,
2,Bo Head,Sales,1
3,Cy Below,Retail,2
4,Di Leads,Sales,
5,Ed Outside,Legal,4
6,Flo Curator,Sales,
7,Gus Coordinator,Legal,`);
  const people = [];
  for (const id of '1234567') people.push(await org.employee(id));
  const [al, bo, cy, di, , flo, gus] = people;
  const [legal, retail, sales] = (await admin.call(listUnits)).items;
  await admin.call(moveUnit, { id: retail.id, parentId: sales.id });
  const limited = {
    name: 'Sales',
    unitId: sales.id,
    permissions: ['MANAGE_PEOPLE', 'MANAGE_ASSIGNMENTS'],
  };
  expect(
    await admin.refusal(createAccessRole, { ...limited, permissions: ['MANAGE_GROUPS'] }),
  ).toBe('invalidInput permissions notForThisRole');
  const { key } = await admin.call(createAccessRole, limited);
  await admin.call(setPersonRoles, { id: gus.id, roles: [key], version: 1 });
  await admin.call(setPersonRoles, { id: flo.id, roles: ['curator'], version: 1 });

  const inside = [bo.id, cy.id, di.id, flo.id];
  for (const endpoint of [listPeople, listAssignablePeople, listDirectoryOptions])
    expect((await gus.call(endpoint, { kind: 'person' })).items.map(({ id }) => id)).toEqual(
      inside,
    );
  for (const endpoint of [getPerson, getPersonHistory, editPerson])
    expect(await gus.refusal(endpoint, { id: al.id, version: 1 })).toBe('notFound');
  for (const endpoint of [exportPeople, createPeopleImport, moveUnit])
    expect(await gus.refusal(endpoint, { id: legal.id })).toBe('forbidden');

  for (const [{ id }, changes, refusal] of [
    [cy, { unitId: legal.id }, 'invalidInput unitId outsideYourUnit'],
    [cy, { unitId: null }, 'invalidInput unitId outsideYourUnit'],
    [cy, { managerId: al.id }, 'invalidInput managerId outsideYourUnit'],
    [cy, { secondaryManagerIds: [gus.id] }, 'invalidInput secondaryManagerIds outsideYourUnit'],
    [bo, { managerId: null }, 'invalidInput managerId outsideYourUnit'],
    [di, { email: 'gus@example.com' }, 'roleBeyondYourOwn'],
    [flo, { email: 'gus@example.com' }, 'roleBeyondYourOwn'],
    [bo, { managerId: al.id, unitId: retail.id, email: 'bo@example.com' }, 'not refused'],
  ])
    expect(await gus.refusal(editPerson, { id, version: 1, ...changes })).toBe(refusal);
  const hal = { firstName: 'Hal', employeeId: '8' };
  expect(await gus.refusal(addPerson, hal)).toBe('invalidInput unitId outsideYourUnit');
  await gus.call(addPerson, { ...hal, unitId: retail.id });

  const asGus = { ...org.ctx, actor: await loadActor(org.ctx, gus.id) };
  const managed = [];
  for (const { id } of [admin, ...people])
    if (await mayManageAccountOf(asGus, id)) managed.push(id);
  expect(managed).toEqual([bo.id, cy.id]);

  const cardId = (await org.card()).id;
  await admin.call(assignCard, { cardId, personIds: [al.id] });
  expect(await gus.refusal(assignCard, { cardId, personIds: [al.id] })).toBe('notYourReports');
  await gus.call(assignCard, { cardId, personIds: [cy.id] });
  expect((await gus.call(listTeamAssignments, { people: 'everyone' })).items).toMatchObject([
    { person: { id: cy.id } },
  ]);
});
