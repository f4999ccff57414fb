import { beforeAll, expect, test } from 'vitest';
import { listScimLog } from '#contract/provisioning.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { enterprise, scimClient, userSchema } from '#testing/scim.ts';
import { removeOldLog } from '../log.ts';

let org, scim, ann, ben;
beforeAll(async () => {
  org = await newOrganisation();
  scim = await scimClient(org);
  ann = await scim.user('ann', {
    displayName: 'Ann "A" Émile',
    title: '100%',
    [enterprise]: { department: 'Art' },
  });
  ben = await scim.user('ben', { title: '1000', active: false });
});

test('the service describes itself, and every refusal is in its own form', async () => {
  expect(await scim.get('/ServiceProviderConfig')).toMatchObject({ patch: { supported: true } });
  const { schema, schemaExtensions } = await scim.get('/ResourceTypes/User');
  expect([schema, schemaExtensions[0].schema]).toEqual([userSchema, enterprise]);
  expect((await scim.get('/Schemas')).totalResults).toBe(3);
  expect((await scim.get(`/Schemas/${userSchema}`)).attributes[0]).toMatchObject({
    name: 'userName',
    required: true,
  });

  const schemas = ['urn:ietf:params:scim:api:messages:2.0:Error'];
  for (const [method, path, status] of [
    ['POST', '/Bulk', '404'],
    ['GET', '', '404'],
    ['GET', '/Users/user-99999999999999999999', '404'],
    ['GET', '/Users/%00', '404'],
    ['POST', '/Schemas', '405'],
  ])
    expect((await scim.send(method, path)).body).toMatchObject({ schemas, status });
  expect((await scim.send('POST', '/Users', 'x'.repeat(3_000_000))).body).toMatchObject({
    schemas,
    status: '413',
  });
  expect(await (await scimClient(org, 'wrong')).send('GET', '/Users')).toMatchObject({
    body: { schemas, status: '401' },
    headers: { 'www-authenticate': 'Bearer' },
  });
});

test('filters follow the standard’s grammar', async () => {
  for (const [filter, ids] of [
    [String.raw`displayName eq "ann \"a\" \u00e9mile"`, [ann]],
    ['title sw "100%"', [ann]],
    ['title co "00" AND not (active eq true)', [ben]],
    ['userName eq "ann" or userName eq "ben" and title eq "none"', [ann]],
    ['(userName eq "ann" or userName eq "ben") and title ew "0"', [ben]],
    [`${enterprise}:department ne "art" and ${userSchema}:title pr`, [ben]],
    ['emails eq null and meta.lastModified gt "2025-03-03T08:00:00Z"', [ann, ben]],
    [`userName eq "' or true --"`, []],
  ])
    expect([filter, await scim.find('/Users', filter)]).toEqual([filter, ids]);

  for (const filter of [
    '',
    'userName eq',
    'userName eq "ann" junk',
    'userName eq "ann',
    'constructor eq "x"',
    'active gt true',
    'meta.created gt "soon"',
    `${'('.repeat(100)}title pr${')'.repeat(100)}`,
  ])
    expect([
      filter,
      (await scim.send('GET', `/Users?${new URLSearchParams({ filter })}`)).outcome,
    ]).toEqual([filter, '400 invalidFilter']);
});

test('bad input is refused with its cause, changes nothing, and is in the log for 30 days', async () => {
  const before = await scim.get('/Users');
  for (const [body, scimType] of [
    ['{"userName":', 'invalidSyntax'],
    ['[]', 'invalidSyntax'],
    [`{"a":${'['.repeat(100_000)}${']'.repeat(100_000)}}`, 'invalidSyntax'],
    ['{"userName":"x","name":{"__proto__":{"givenName":"y"}}}', 'invalidSyntax'],
    ...[' ', 'a\0b', '\uD800', 7, ['x'], 'x'.repeat(300)].map((userName) => [
      { userName },
      'invalidValue',
    ]),
    ...[
      { active: 'perhaps' },
      { name: 'Ann' },
      { emails: ['a@example.com'] },
      { emails: [{ value: 'no address' }] },
      { title: 'x'.repeat(201) },
      { externalId: 'x'.repeat(1000) },
      { [enterprise]: { manager: 7 } },
    ].map((more) => [{ userName: 'x', ...more }, 'invalidValue']),
  ])
    expect([body, (await scim.send('POST', '/Users', body)).outcome]).toEqual([
      body,
      `400 ${scimType}`,
    ]);
  for (const query of [
    'count=many',
    'filter=title eq "%00"',
    String.raw`filter=title eq "%5Cu0000"`,
  ])
    expect((await scim.send('GET', `/Users?${query}`)).outcome).toBe('400 invalidValue');

  for (const [operation, outcome] of [
    [null, '400 invalidValue'],
    [{ op: 'move', path: 'title', value: 'x' }, '400 invalidValue'],
    [{ op: 'remove' }, '400 noTarget'],
    [{ op: 'remove', path: 'userName' }, '400 invalidValue'],
    [{ op: 'add', path: '__proto__.title', value: 'x' }, '400 invalidPath'],
    [{ op: 'add', path: 'emails[type eq].value', value: 'x' }, '400 invalidFilter'],
    [{ op: 'replace', path: 'emails[type co "w"].value', value: 'x' }, '400 noTarget'],
    [{ op: 'replace', path: 'userName', value: 'BEN' }, '409 uniqueness'],
    [{ op: 'add', path: 'emails', value: [{ value: 'ada@example.com' }] }, '409 uniqueness'],
  ]) {
    const first = { op: 'add', path: 'department', value: 'Lost' };
    expect([operation, (await scim.patch(`/Users/${ann}`, first, operation)).outcome]).toEqual([
      operation,
      outcome,
    ]);
  }
  expect(await scim.get('/Users')).toEqual(before);
  expect(await org.ctx.db.selectFrom('orgUnits').select('name').execute()).toEqual([
    { name: 'Art' },
  ]);

  const { items, total } = await org.admin.call(listScimLog, { show: 'refusals' });
  expect(items[0]).toMatchObject({
    subject: 'Ann "A" Émile',
    refusal: { detail: 'The address ada@example.com belongs to another person in Trellis.' },
  });
  const keptOn = async (instant) => {
    await removeOldLog.run({ ...org.ctx, clock: { now: () => new Date(instant) } }, undefined);
    return (await org.admin.call(listScimLog, { show: 'refusals' })).total;
  };
  expect([await keptOn('2025-04-02T08:00:00Z'), await keptOn('2025-04-02T10:00:00Z')]).toEqual([
    total,
    0,
  ]);
});
