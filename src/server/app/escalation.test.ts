import { expect, test } from 'vitest';
import { createAccessRole } from '#contract/access-roles.ts';
import { setDelegates } from '#contract/accounts.ts';
import { setFeatureAudience } from '#contract/appearance.ts';
import { setOwnFields } from '#contract/custom-fields.ts';
import { createGroup, deleteGroup } from '#contract/groups.ts';
import { getMe, signIn } from '#contract/identity.ts';
import { listOutbox, readMail } from '#contract/notifications.ts';
import { updateSettings } from '#contract/org.ts';
import {
  checkPasswordLink,
  createPasswordLink,
  requestPasswordReset,
} from '#contract/passwords.ts';
import { editPerson, getPerson, setPersonRoles } from '#contract/people.ts';
import { checkInvitation, invitePeople } from '#contract/registration.ts';
import { deleteProvider } from '#contract/sso.ts';
import { createApiToken } from '#contract/tokens.ts';
import { ensureUnit, updatePerson } from '#modules/people/api.ts';
import { lockDirectoryForImport } from '#modules/people/directory.ts';
import { transaction } from '#platform/context.ts';
import { canOverlap } from '#testing/locks.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { ownIdOf, scimClient } from '#testing/scim.ts';
import { withProvider } from '#testing/sso.ts';

// Ways to gain or keep access that run through more than one module.

const versionOf = async (admin, id) => (await admin.call(getPerson, { id })).version;

async function withRole(org, person, role) {
  const { key } = await org.admin.call(createAccessRole, { name: `Role ${person.id}`, ...role });
  await org.admin.call(setPersonRoles, {
    id: person.id,
    roles: [key],
    version: await versionOf(org.admin, person.id),
  });
  return person;
}

test('a token cannot turn itself into an account, or weaken signing in', async () => {
  const org = await newOrganisation();
  const { token } = await org.admin.call(createApiToken, {
    name: 'Script',
    scopes: ['read', 'write'],
  });
  const byToken = async (endpoint, input) =>
    (await org.visitor().send(endpoint, input, { authorization: `Bearer ${token}` })).json();

  await org.visitor().call(requestPasswordReset, { email: 'ada@example.com' });
  const { token: secret } = await org.mailTo('ada@example.com');
  const copy = await byToken(readMail, (await byToken(listOutbox)).items[0]);
  expect([copy.subject, copy.text.includes(secret)]).toEqual([
    'Choose a new password for Test',
    false,
  ]);
  expect((await byToken(invitePeople, { emails: ['new@example.com'] })).items).toMatchObject([
    { outcome: 'invited', url: null },
  ]);
  expect((await byToken(setPersonRoles, { id: 1 })).code).toBe('notWithToken');

  const changes = [{ key: 'mfaPolicy', value: 'off', version: 0 }];
  const decorator = await withRole(org, await org.person('Dee'), {
    permissions: ['MANAGE_SETTINGS'],
  });
  expect((await byToken(updateSettings, { changes })).code).toBe('signInSettingsClosed');
  expect(await decorator.refusal(updateSettings, { changes })).toBe('signInSettingsClosed');
});

test('a link ends when the address was wrong, or when whoever sent it has left', async () => {
  const org = await newOrganisation();
  const [al, bo] = [await org.person('Al', 'admin'), await org.person('Bo')];
  const tokenIn = ({ url }) => ({ token: url.split('#')[1] });
  const link = await org.admin.call(createPasswordLink, { id: bo.id });
  const [invitation] = (await al.call(invitePeople, { emails: ['al@private.example'] })).items;

  await updatePerson(org.ctx, bo.id, { email: 'bo.b@example.com' });
  await updatePerson(org.ctx, al.id, { status: 'left' });
  expect(await org.visitor().call(checkPasswordLink, tokenIn(link))).toEqual({ person: null });
  expect(await org.visitor().call(checkInvitation, tokenIn(invitation))).toEqual({
    invitation: null,
  });
});

test('a newcomer at a leaver’s address inherits nothing, even when the leaver had no id', async () => {
  const org = await newOrganisation();
  const leaver = await org.person('Sam', 'org_admin');
  await updatePerson(org.ctx, leaver.id, { status: 'left' });
  const scim = await scimClient(org);
  const id = await scim.user('jane.upn', {
    externalId: 'new',
    name: { givenName: 'Jane' },
    emails: [{ value: 'sam@example.com' }],
  });
  expect(ownIdOf(id)).not.toBe(leaver.id);
});

test('the last holder of an administrator’s permissions cannot go, by any way', async () => {
  const org = await newOrganisation();
  const { id } = org.admin;
  await withRole(org, await org.person('Bo'), { permissions: ['MANAGE_ROLES'] });
  const version = await versionOf(org.admin, id);
  expect(await org.admin.refusal(setPersonRoles, { id, roles: [], version })).toBe(
    'permissionWouldBeLost',
  );
  await expect(updatePerson(org.ctx, id, { status: 'left' })).rejects.toMatchObject({
    code: 'permissionWouldBeLost',
  });
  expect((await org.importPeople('email,status\nada@example.com,left')).rejected).toHaveLength(1);

  const root = await org.person('Root', 'super_admin');
  expect(
    await root.refusal(setPersonRoles, { id: root.id, roles: ['org_admin'], version: 1 }),
  ).toBe('permissionWouldBeLost');
  expect(await root.refusal(editPerson, { id, status: 'left', version })).toBe('not refused');
});

test('a unit’s administrator cannot reach outside it through a delegate', async () => {
  const org = await newOrganisation();
  await org.importPeople(
    'id,name,department,manager_id\n1,Una,Sales,\n2,Aide,Sales,\n3,Boss,Legal,\n4,Report,Legal,3',
  );
  const [aide, boss] = [await org.employee('2'), await org.employee('3')];
  const una = await withRole(org, await org.employee('1'), {
    permissions: ['MANAGE_PEOPLE'],
    unitId: await ensureUnit(org.ctx, 'Sales'),
  });
  expect(await una.refusal(createPasswordLink, aide)).toBe('not refused');
  await boss.call(setDelegates, { personIds: [aide.id] });
  expect(await una.refusal(createPasswordLink, aide)).toBe('roleBeyondYourOwn');
});

test('a provider reaches no unit administrator beyond its maker, and its sessions go with it', async () => {
  const org = await newOrganisation();
  const maker = await withRole(org, await org.person('Max'), { permissions: ['MANAGE_SIGN_IN'] });
  await withRole(org, await org.person('Una'), {
    permissions: ['MANAGE_PEOPLE'],
    unitId: await ensureUnit(org.ctx, 'Sales'),
  });
  const provider = await withProvider({ ...org, admin: maker }, 'oidc');
  const signInAs = (name) =>
    provider.signIn({ sub: name, email: `${name}@example.com`, email_verified: true });
  expect([(await signInAs('una')).outcome, (await provider.read()).beyondReachCount]).toEqual([
    'ssoNotApproved',
    2,
  ]);

  const bo = await org.person('Bo');
  const { browser, outcome } = await signInAs('bo');
  await maker.call(deleteProvider, { id: provider.id });
  expect([outcome, await browser.refusal(getMe), await bo.refusal(getMe)]).toEqual([
    bo.id,
    'signInRequired',
    'not refused',
  ]);
});

test('a lock-out does not tell a real employee id from an unknown one by its case', async () => {
  const org = await newOrganisation();
  await org.importPeople('id,name\nE100,Real');
  const attempt = (email) => org.visitor().refusal(signIn, { email, password: 'wrong' });
  for (let count = 0; count < 10; count += 1) await Promise.all(['e100', 'e200'].map(attempt));
  expect(await attempt('E200')).toBe(await attempt('E100'));
});

test('a session that has timed out does not come back with a longer timeout', async () => {
  const org = await newOrganisation();
  await org.set({ web_session_timeout: 10 });
  org.clock.set('2025-03-03T09:10:00Z');
  await org.set({ web_session_timeout: 0 });
  expect(await org.admin.refusal(getMe)).toBe('signInRequired');
});

test('a group that a feature is limited to cannot be deleted', async () => {
  const org = await newOrganisation();
  const bo = await org.person('Bo');
  const { id } = await bo.call(createGroup, { name: 'Pilots', access: 'private' });
  await org.admin.call(setFeatureAudience, { feature: 'assignments', groupIds: [id] });
  expect(await bo.refusal(deleteGroup, { id })).toBe('groupIsAudience');
});

test('invitations to the same people can be sent at once', async () => {
  const { admin } = await newOrganisation();
  const emails = Array.from({ length: 20 }, (_, index) => `p${index}@example.com`);
  await admin.call(invitePeople, { emails });
  const refusals = [emails, emails.toReversed()].map((list) =>
    admin.refusal(invitePeople, { emails: list }),
  );
  expect(await Promise.all(refusals)).toEqual(['not refused', 'not refused']);
});

test.runIf(canOverlap)(
  'on PostgreSQL, during an import, only a few writers wait for it, and readers go on',
  async () => {
    const org = await newOrganisation();
    let refused = 0;
    const writes = await transaction(org.ctx, async (ctx) => {
      await lockDirectoryForImport(ctx);
      const started = Array.from({ length: 12 }, async () => {
        const refusal = await org.admin.refusal(setOwnFields, { values: [] });
        if (refusal === 'directoryBusy') refused += 1;
        return refusal;
      });
      await expect.poll(() => refused, { timeout: 60_000 }).toBe(9);
      await org.admin.call(getMe);
      return started;
    });
    expect((await Promise.all(writes)).filter((refusal) => refusal === 'not refused')).toHaveLength(
      3,
    );
  },
);
