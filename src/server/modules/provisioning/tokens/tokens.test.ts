import { expect, test } from 'vitest';
import { listAuditEntries } from '#contract/audit.ts';
import { createGroup } from '#contract/groups.ts';
import { getMe } from '#contract/identity.ts';
import { createApiToken, listApiTokens, revokeApiToken } from '#contract/tokens.ts';
import { updatePerson } from '#modules/people/api.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { scimClient } from '#testing/scim.ts';

const bearer = (token) => ({ authorization: `Bearer ${token}` });

test('a token acts as its owner, within its scopes and its organisation, until it expires or is revoked', async () => {
  const [org, other] = [await newOrganisation(), await newOrganisation()];
  const { admin, clock } = org;
  const make = (scopes, more = {}) =>
    admin.call(createApiToken, { name: 'Script', scopes, ...more });
  const tryWith = ({ token }, endpoint, input = {}) =>
    org.visitor().refusal(endpoint, input, bearer(token));
  const group = { name: 'Chess', access: 'open' };
  const reader = await make(['read'], { expiresOn: '2025-03-03' });
  const all = await make(['read', 'write', 'scim']);

  const me = await org.visitor().send(getMe, {}, bearer(reader.token));
  expect(me.json()).toMatchObject({ id: admin.id, email: 'ada@example.com' });
  expect(await tryWith(reader, createGroup, group)).toBe('tokenLacksScope');
  expect(await tryWith(await make(['scim']), getMe)).toBe('tokenLacksScope');
  expect((await (await scimClient(org, reader.token)).send('GET', '/Users')).outcome).toBe('403');
  expect(await tryWith(all, createGroup, group)).toBe('not refused');
  expect(await tryWith(all, createApiToken, { name: 'Child', scopes: ['read'] })).toBe(
    'notWithToken',
  );
  expect(
    await admin.refusal(createApiToken, { name: 'Old', scopes: ['read'], expiresOn: '2025-03-02' }),
  ).toBe('invalidInput expiresOn dateInPast');

  expect(await other.visitor().refusal(getMe, {}, bearer(all.token))).toBe('tokenInvalid');
  expect((await (await scimClient(other, all.token)).send('GET', '/Users')).outcome).toBe('401');
  expect(
    JSON.stringify(await org.ctx.db.selectFrom('apiTokens').selectAll().execute()),
  ).not.toContain(all.token.slice(8));

  const lastUsed = async (instant) => {
    clock.set(instant);
    await tryWith(reader, getMe);
    return (await admin.call(listApiTokens)).items.find(({ id }) => id === reader.id)?.lastUsedAt;
  };
  expect(await lastUsed('2025-03-03T09:00:59Z')).toBe('2025-03-03T09:00:00.000Z');
  expect(await lastUsed('2025-03-03T09:01:00Z')).toBe('2025-03-03T09:01:00.000Z');

  await admin.call(revokeApiToken, { id: all.id });
  expect(await tryWith(all, getMe)).toBe('tokenInvalid');
  expect((await admin.call(listAuditEntries, { action: 'token.revoked' })).total).toBe(1);
  clock.set('2025-03-03T23:59:59Z');
  expect(await tryWith(reader, getMe)).toBe('not refused');
  clock.set('2025-03-04T00:00:00Z');
  expect(await tryWith(reader, getMe)).toBe('tokenInvalid');
});

test('a token has its owner’s present permissions, and does not come back with a rehire', async () => {
  const org = await newOrganisation();
  const owner = await org.person('Olu', 'org_admin');
  const { token } = await owner.call(createApiToken, { name: 'Okta', scopes: ['scim'] });
  const scim = await scimClient(org, token);
  const standing = async () => [
    (await org.admin.call(listApiTokens)).items[0]?.state,
    (await scim.send('GET', '/Users')).outcome,
    (await scim.send('GET', '/Groups')).outcome,
  ];
  const { db } = org.ctx;
  const setRole = (roleKey) =>
    db.updateTable('personRoles').set({ roleKey }).where('personId', '=', owner.id).execute();

  await setRole('admin');
  expect(await standing()).toEqual(['paused', '401', '401']);
  await setRole('curator');
  await db
    .insertInto('rolePermissions')
    .values({ roleKey: 'curator', permission: 'MANAGE_TOKENS' })
    .execute();
  expect(await standing()).toEqual(['active', '403', '403']);

  await db
    .insertInto('rolePermissions')
    .values({ roleKey: 'curator', permission: 'MANAGE_PEOPLE' })
    .execute();
  expect(await standing()).toEqual(['active', '200', '403']);
  const takeOver = {
    op: 'replace',
    path: 'emails[type eq "work"].value',
    value: 'olu2@example.com',
  };
  expect((await scim.patch(`/Users/user-${org.admin.id}`, takeOver)).outcome).toBe('403');

  await updatePerson(org.ctx, owner.id, { status: 'left' });
  await updatePerson(org.ctx, owner.id, { status: 'active' });
  expect(await standing()).toEqual(['owner_left', '401', '401']);
});
