import { expect, test } from 'vitest';
import { getMe } from '#contract/identity.ts';
import { completeCard, getProgress } from '#contract/learning.ts';
import { getPerson, listPeople } from '#contract/people.ts';
import { getProvisioning, listScimLog } from '#contract/provisioning.ts';
import { updatePerson } from '#modules/people/api.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { enterprise, ownIdOf, scimClient, userSchema } from '#testing/scim.ts';

async function start() {
  const org = await newOrganisation();
  const personOf = (id) => org.admin.call(getPerson, { id: ownIdOf(id) });
  return { org, scim: await scimClient(org), personOf };
}

test('Entra ID creates, changes, deactivates, deletes and brings back one account', async () => {
  const { org, scim, personOf } = await start();
  expect(await scim.get('/Users?aadOptscim062020&filter=userName+eq+"nobody"')).toEqual({
    schemas: ['urn:ietf:params:scim:api:messages:2.0:ListResponse'],
    totalResults: 0,
    startIndex: 1,
    itemsPerPage: 0,
    Resources: [],
  });

  const sent = {
    schemas: [userSchema, enterprise],
    externalId: 'Ab-12',
    userName: 'H.Roy@Corp.Example',
    active: true,
    displayName: 'Roy, Hélène',
    name: { formatted: 'Dr Hélène Roy', familyName: 'Roy', givenName: 'Hélène' },
    title: 'Engineer',
    emails: [{ primary: true, type: 'work', value: 'Helene.Roy@Example.com' }],
    phoneNumbers: [{ type: 'mobile', value: '+33 1 23' }],
    addresses: [{ type: 'work', locality: 'Lyon', country: 'France' }],
    preferredLanguage: 'fr-CA',
    timezone: 'Europe/Paris',
    [enterprise]: { employeeNumber: '007', department: 'Research' },
  };
  const created = await scim.send('POST', '/Users', {
    ...sent,
    roles: [],
    meta: { resourceType: 'User' },
  });
  const { id, meta } = created.body;
  const path = `/Users/${id}`;
  expect([created.outcome, created.body]).toEqual(['201', { ...sent, id, meta }]);
  expect(created.headers).toMatchObject({
    location: `${(await org.admin.call(getProvisioning)).baseUrl}${path}`,
    'content-type': 'application/scim+json; charset=utf-8',
  });
  expect(await personOf(id)).toMatchObject({
    name: 'Hélène Roy',
    email: 'helene.roy@example.com',
    employeeId: '007',
    jobTitle: 'Engineer',
    department: { name: 'Research' },
    location: { name: 'Lyon, France' },
  });
  const helene = await org.employee('007');
  expect(await helene.call(getMe)).toMatchObject({ timeZone: 'Europe/Paris', language: 'fr' });
  const card = await org.card();
  await helene.call(completeCard, { id: card.id });
  const progress = await helene.call(getProgress, { id: card.id });

  for (const filter of [
    'externalId eq "Ab-12"',
    'emails[type eq "work"].value eq "Helene.Roy@Example.com"',
    `id eq "${id}" and userName eq "h.roy@corp.example"`,
  ])
    expect(await scim.find('/Users', filter)).toEqual([id]);
  expect(await scim.find('/Users', 'externalId eq "ab-12"')).toEqual([]);

  const changed = await scim.patch(
    path,
    { op: 'Replace', path: 'emails[type eq "work"].value', value: 'HRoy@example.com' },
    { op: 'Add', path: 'phoneNumbers[type eq "work"].value', value: '42' },
    { op: 'Add', path: 'roles[primary eq "True"].value', value: 'org_admin' },
    { op: 'Add', path: 'title', value: 'Lead' },
    { op: 'Remove', path: `${enterprise}:department` },
    { op: 'Add', path: 'urn:ietf:params:scim:schemas:extension:Custom:2.0:User:tag', value: 'x' },
    { op: 'replace', value: { 'NAME.familyname': 'Roi', [`${enterprise}:employeeNumber`]: '008' } },
  );
  expect(changed.body).toMatchObject({
    emails: [{ primary: true, type: 'work', value: 'HRoy@example.com' }],
    phoneNumbers: [sent.phoneNumbers[0], { type: 'work', value: '42' }],
    name: { ...sent.name, familyName: 'Roi' },
  });
  expect(await personOf(id)).toMatchObject({
    name: 'Hélène Roi',
    email: 'hroy@example.com',
    employeeId: '008',
    jobTitle: 'Lead',
    department: null,
  });
  expect(await helene.refusal(listPeople)).toBe('forbidden');

  await updatePerson(org.ctx, helene.id, { jobTitle: 'Director', locationId: null });
  const { addresses: _, ...rest } = changed.body;
  expect(await scim.get(path)).toEqual({ ...rest, title: 'Director' });

  expect(
    (await scim.patch(path, { op: 'Replace', path: 'active', value: 'False' })).body.active,
  ).toBe(false);
  expect(await helene.refusal(getMe)).toBe('signInRequired');
  expect(await scim.find('/Users', 'active eq false')).toEqual([id]);
  await scim.patch(path, { op: 'Replace', path: 'active', value: 'True' });
  expect(await helene.refusal(getMe)).toBe('signInRequired');
  const returned = await org.employee('008');
  expect(await returned.call(getProgress, { id: card.id })).toEqual(progress);

  expect((await scim.send('DELETE', path)).outcome).toBe('204');
  expect(await returned.refusal(getMe)).toBe('signInRequired');
  for (const method of ['GET', 'DELETE'] as const)
    expect((await scim.send(method, path)).outcome).toBe('404');
  expect(
    await scim.find('/Users', 'userName eq "h.roy@corp.example" or emails pr and title pr'),
  ).toEqual([]);
  expect((await scim.send('POST', '/Users', sent)).body).toMatchObject({ ...sent, id });
  expect(await (await org.employee('007')).call(getProgress, { id: card.id })).toEqual(progress);

  expect((await org.admin.call(listScimLog)).items.map(({ event }) => event).toReversed()).toEqual([
    'userCreated',
    'userUpdated',
    'userDeactivated',
    'userReactivated',
    'userDeleted',
    'refused',
    'userReactivated',
  ]);
});

test('Okta looks up, pages, puts back what it got, and deactivates', async () => {
  const { org, scim, personOf } = await start();
  const sent = {
    name: { givenName: 'Bo', familyName: 'Li' },
    title: 'Chef',
    password: 'a dummy secret',
    groups: [],
  };
  const id = await scim.user(String.raw`CORP\bli`, sent);
  const path = `/Users/${id}`;
  expect((await scim.send('POST', '/Users', { userName: String.raw`corp\BLI` })).outcome).toBe(
    '409 uniqueness',
  );
  expect(await scim.find('/Users', String.raw`userName eq "CORP\\BLI"`)).toEqual([id]);
  expect(
    JSON.stringify(await org.ctx.db.selectFrom('scimUsers').selectAll().execute()),
  ).not.toContain('dummy');
  expect(await personOf(id)).toMatchObject({ email: null, employeeId: String.raw`CORP\bli` });

  const last = await scim.user('cy@example.com', {
    timezone: 'Pacific Standard Time',
    locale: 'xx',
  });
  expect(await scim.get('/Users?startIndex=2&count=1&attributes=name.givenName')).toMatchObject({
    totalResults: 3,
    startIndex: 2,
    itemsPerPage: 1,
    Resources: [{ id }],
  });
  expect(await scim.get(`${path}?attributes=NAME.givenName`)).toEqual({
    schemas: [userSchema],
    id,
    name: { givenName: 'Bo' },
  });
  expect(await scim.get('/Users?count=0&startIndex=-4')).toMatchObject({
    totalResults: 3,
    Resources: [],
  });
  await scim.patch(`/Users/${last}`, { op: 'replace', path: 'userName', value: 'cyd@example.com' });
  expect((await personOf(last)).email).toBe('cyd@example.com');

  const { title: _, ...profile } = await scim.get(path);
  await scim.send('PUT', path, { ...profile, name: { givenName: 'Bo', familyName: 'Lee' } });
  expect(await personOf(id)).toMatchObject({ name: 'Bo Lee', jobTitle: null, status: 'active' });
  await scim.patch(path, { op: 'replace', value: { active: false } });
  expect((await personOf(id)).status).toBe('left');
  await scim.send('PUT', path, { ...profile, active: true });
  expect((await personOf(id)).status).toBe('active');
  await scim.send('PUT', path, { ...profile, active: false });
  expect((await personOf(id)).status).toBe('left');

  expect((await scim.send('DELETE', `/Users/user-${org.admin.id}`)).outcome).toBe('409');
});

test('a manager is linked in any form, also one who arrives later', async () => {
  const { org, scim, personOf } = await start();
  const managerOf = async (id) => (await personOf(id)).manager?.name;
  const setManager = (id, value, path = `${enterprise}:manager`) =>
    scim.patch(`/Users/${id}`, { op: 'Add', path, value });
  const report = await scim.user('ann', { [enterprise]: { manager: 'Boss-GUID' } });
  const byNumber = await scim.user('ben', {
    [enterprise]: { manager: { value: String(org.admin.id) } },
  });
  const reassigned = await scim.user('cat', { [enterprise]: { manager: 'Boss-GUID' } });
  expect([await managerOf(report), await managerOf(byNumber)]).toEqual([undefined, undefined]);
  expect((await org.admin.call(getProvisioning)).awaitingManagerCount).toBe(3);
  await updatePerson(org.ctx, ownIdOf(reassigned), { managerId: org.admin.id });

  const boss = await scim.user('Boss', { externalId: 'Boss-GUID' });
  await org.importPeople(`employee_id,first_name\n${org.admin.id},Filed\n`);
  expect(await Promise.all([report, byNumber, reassigned].map(managerOf))).toEqual([
    'Boss',
    'Filed',
    'Ada Admin',
  ]);
  expect((await scim.get(`/Users/${report}`))[enterprise].manager).toEqual({ value: 'Boss-GUID' });

  expect((await setManager(byNumber, boss)).body[enterprise].manager).toEqual({ value: boss });
  await setManager(reassigned, [{ $ref: null, value: boss }], 'manager');
  expect(await scim.find('/Users', `manager eq "${boss}"`)).toEqual([report, byNumber, reassigned]);
  expect((await setManager(boss, report)).outcome).toBe('400 invalidValue');
  expect((await setManager(boss, boss)).outcome).toBe('200');
  await scim.patch(`/Users/${report}`, { op: 'Remove', path: `${enterprise}:manager` });
  expect([await managerOf(boss), await managerOf(report)]).toEqual([undefined, undefined]);
});

test('people from a file are adopted with what the provider does not know, but a reused address is someone new', async () => {
  const { org, scim, personOf } = await start();
  await org.importPeople(
    'employee_id,email,first_name,job_title,department,manager_employee_id,status\n' +
      '1,ann@example.com,Ann,Chef,Kitchen,2,on leave\n2,ben@example.com,Ben,Owner,,,active\nE3,,Cat,Cook,,,active\n',
  );
  const [[ann], [ben], [cat]] = await Promise.all(
    ['ANN@example.com', 'ben@example.com', 'e3'].map((name) =>
      scim.find('/Users', `userName eq "${name}"`),
    ),
  );
  expect(await scim.get(`/Users/${ann}`)).toMatchObject({
    title: 'Chef',
    [enterprise]: { manager: { value: ben } },
  });
  expect((await scim.send('POST', '/Users', { userName: 'ann@example.com' })).outcome).toBe(
    '409 uniqueness',
  );

  for (const title of ['Head chef', 'Patron'])
    await scim.send('PUT', `/Users/${ann}`, { userName: 'ann@corp.example', active: true, title });
  expect(await personOf(ann)).toMatchObject({
    name: 'Ann',
    email: 'ann@example.com',
    employeeId: '1',
    jobTitle: 'Patron',
    department: { name: 'Kitchen' },
    manager: { name: 'Ben' },
    status: 'on_leave',
  });
  const emails = [{ value: 'Ben@example.com' }];
  expect(await scim.user('b.upn', { emails })).toBe(ben);
  expect(await scim.user('c.upn', { [enterprise]: { employeeNumber: 'E3' } })).toBe(cat);
  expect((await scim.send('POST', '/Users', { userName: 'other', emails })).outcome).toBe(
    '409 uniqueness',
  );
  expect((await org.admin.call(listPeople)).total).toBe(4);

  await scim.send('DELETE', `/Users/${ben}`);
  const newcomer = await scim.user('b.upn', {
    emails,
    displayName: 'Benita',
    [enterprise]: { employeeNumber: '9' },
  });
  expect(await personOf(newcomer)).toMatchObject({ email: 'ben@example.com', jobTitle: null });
  expect(await personOf(ben)).toMatchObject({ name: 'Ben', status: 'left' });
  const leaver = await scim.user('dee@example.com', { externalId: 'old', displayName: 'Dee One' });
  await scim.send('DELETE', `/Users/${leaver}`);
  expect(
    await scim.user('dee@example.com', { externalId: 'new', displayName: 'Dee Two' }),
  ).not.toBe(leaver);
});
