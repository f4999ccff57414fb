import { expect, test } from 'vitest';
import { createGroup, deleteGroup, getGroup, listGroupMembers } from '#contract/groups.ts';
import { listScimLog } from '#contract/provisioning.ts';
import { updateSettings } from '#modules/org/api.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { ownIdOf, scimClient } from '#testing/scim.ts';

async function start() {
  const org = await newOrganisation();
  const scim = await scimClient(org);
  const users = [await scim.user('ann'), await scim.user('ben'), await scim.user('cat')];
  return {
    org,
    scim,
    users,
    /** Who is in it for Trellis, and who for the provider. */
    membersOf: async (id) => {
      const { items } = await org.admin.call(listGroupMembers, { id: ownIdOf(id) });
      const { members } = await scim.get(`/Groups/${id}`);
      return [
        items.map(({ person }) => person.name).join(),
        members.map(({ display }) => display).join(),
      ];
    },
  };
}

const list = (...ids) => ids.map((value) => ({ $ref: null, value }));

test('Entra ID and Okta change members in each of their ways, and a PATCH is all or nothing', async () => {
  const { org, scim, users, membersOf } = await start();
  const [ann, ben, cat] = users;
  const created = await scim.send('POST', '/Groups', {
    schemas: [
      'urn:ietf:params:scim:schemas:core:2.0:Group',
      'http://schemas.microsoft.com/2006/11/ResourceManagement/ADSCIM/2.0/Group',
    ],
    externalId: 'G1',
    displayName: 'Sales',
  });
  const { id } = created.body;
  const path = `/Groups/${id}`;
  expect(created).toMatchObject({ outcome: '201', body: { externalId: 'G1', members: [] } });
  expect((await scim.send('POST', '/Groups', { displayName: 'SALES' })).outcome).toBe(
    '409 uniqueness',
  );

  for (const [operation, names] of [
    [{ op: 'Add', path: 'members', value: list(ann, ben, cat) }, 'ann,ben,cat'],
    [{ op: 'Remove', path: 'members', value: list(ben) }, 'ann,cat'],
    [{ op: 'Remove', path: 'members', value: [] }, 'ann,cat'],
    [{ op: 'remove', path: `members[value eq "${ann}"]` }, 'cat'],
    [{ op: 'add', value: { members: list(cat, ann) } }, 'ann,cat'],
    [{ op: 'replace', path: 'members', value: list(ben, cat) }, 'ben,cat'],
    [{ op: 'replace', value: { id, displayName: 'Field sales' } }, 'ben,cat'],
  ]) {
    expect((await scim.patch(path, operation)).outcome).toBe('204');
    expect(await membersOf(id)).toEqual([names, names]);
  }
  const { items } = await org.admin.call(listScimLog, { q: 'SALES', show: 'changes' });
  expect(items[1]).toMatchObject({
    event: 'groupUpdated',
    tokenName: 'Provider',
    joinedCount: 1,
    leftCount: 1,
  });

  const refused = await scim.patch(
    path,
    { op: 'Replace', path: 'displayName', value: 'Lost' },
    { op: 'Remove', path: 'members', value: list(ben) },
    { op: 'Add', path: 'members', value: list(ann, id) },
  );
  expect(refused.outcome).toBe('400 invalidValue');
  expect(await org.admin.call(getGroup, { id: ownIdOf(id) })).toMatchObject({
    name: 'Field sales',
    access: 'mandatory',
    membersCount: 2,
  });

  const found = await scim.get(
    '/Groups?excludedAttributes=members&filter=displayName eq "field SALES"',
  );
  expect(found.Resources.map(Object.keys)).toEqual([
    ['schemas', 'id', 'externalId', 'displayName', 'meta'],
  ]);
  expect(await scim.find('/Groups', `id eq "${id}" and members[value eq "${ben}"]`)).toEqual([id]);
  expect(await scim.find('/Groups', `id eq "${id}" and members eq "${ann}"`)).toEqual([]);

  expect((await scim.send('PUT', path, { displayName: 'Sales', members: list(ann) })).outcome).toBe(
    '200',
  );
  expect(await membersOf(id)).toEqual(['ann', 'ann']);
  await scim.patch(path, { op: 'remove', path: 'members' });
  expect(await membersOf(id)).toEqual(['', '']);
  expect((await scim.send('DELETE', path)).outcome).toBe('204');
  expect((await scim.send('GET', path)).outcome).toBe('404');
});

test('a deactivated member gets back the places that the provider has not taken away, however long it takes', async () => {
  const { org, scim, users, membersOf } = await start();
  const [ann, ben, cat] = users;
  const setActive = (id, active) =>
    scim.patch(`/Users/${id}`, { op: 'replace', value: { active } });
  const [first, second] = [await scim.group('First', users), await scim.group('Second')];
  for (const id of users) await setActive(id, false);
  expect(await membersOf(first)).toEqual(['', 'ann,ben,cat']);

  await scim.patch(`/Groups/${first}`, { op: 'remove', path: `members[value eq "${ben}"]` });
  await scim.patch(`/Groups/${second}`, { op: 'add', path: 'members', value: list(ben) });
  await scim.send('DELETE', `/Users/${cat}`);
  await setActive(ben, true);
  await scim.user('cat');
  expect([await membersOf(first), await membersOf(second)]).toEqual([
    ['', 'ann'],
    ['ben', 'ben'],
  ]);

  org.clock.set('2025-09-01T09:00:00Z');
  await setActive(ann, true);
  org.clock.set('2025-03-03T09:00:00Z');
  expect(await membersOf(first)).toEqual(['ann', 'ann']);
});

test('a provider cannot see, change or be blocked by a group that it did not make', async () => {
  const { org, scim, users } = await start();
  const own = await (
    await org.person('Pia')
  ).call(createGroup, { name: 'Sales', access: 'private' });
  const path = `/Groups/group-${own.id}`;
  expect((await scim.get('/Groups')).totalResults).toBe(0);
  for (const method of ['GET', 'PUT', 'DELETE'] as const)
    expect((await scim.send(method, path, { displayName: 'Taken' })).outcome).toBe('404');
  expect(
    (await scim.patch(path, { op: 'add', path: 'members', value: list(users[0]) })).outcome,
  ).toBe('404');

  const id = await scim.group('Sales', users);
  expect((await scim.get(`/Groups/${id}`)).displayName).toBe('Sales');
  expect((await org.admin.call(getGroup, { id: ownIdOf(id) })).name).toBe('Sales (2)');
  await org.admin.call(deleteGroup, { id: ownIdOf(id) });
  expect(await scim.group('Sales')).not.toBe(id);

  await updateSettings(org.ctx, [{ key: 'areGroupsEnabled', value: false }]);
  expect((await scim.send('GET', '/Groups')).outcome).toBe('404');
});
