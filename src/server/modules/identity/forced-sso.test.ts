import { expect, test } from 'vitest';
import { listAuditEntries } from '#contract/audit.ts';
import { getMe, signIn } from '#contract/identity.ts';
import { updateSettings } from '#contract/org.ts';
import { createPasswordLink, redeemPasswordLink } from '#contract/passwords.ts';
import { acceptInvitation, invitePeople } from '#contract/registration.ts';
import { newOrganisation, testPassword as password } from '#testing/organisation.ts';
import { withProvider } from '#testing/sso.ts';

const force = (admin) =>
  admin.refusal(updateSettings, { changes: [{ key: 'isSsoForced', value: true, version: 0 }] });

test('forced sign-on closes every way in by password, except the administrators’, which is announced', async () => {
  const org = await newOrganisation();
  const [bo, second] = [await org.person('Bo'), await org.person('Al', 'org_admin')];
  expect(await force(org.admin)).toContain('needsProvider');
  const provider = await withProvider(org, 'oidc');
  expect(await force(org.admin)).toContain('needsEmergencyPassword');

  for (const { id } of [bo, second]) await org.givePassword(id);
  const link = await org.admin.call(createPasswordLink, { id: bo.id });
  expect(await force(await org.signedIn(second.id))).toBe('not refused');

  const visitor = org.visitor();
  expect(await visitor.refusal(signIn, { email: 'bo@example.com', password })).toBe('ssoRequired');
  expect(await visitor.refusal(signIn, { email: 'bo@example.com', password: 'wrong' })).toBe(
    'wrongCredentials',
  );
  expect(
    await visitor.refusal(redeemPasswordLink, { token: link.url.split('#')[1], password }),
  ).toBe('ssoRequired');
  const [{ url }] = (await org.admin.call(invitePeople, { emails: ['new@example.com'] })).items;
  await visitor.call(acceptInvitation, { token: url.split('#')[1], firstName: 'Nia', password });
  expect(await visitor.refusal(getMe)).toBe('signInRequired');

  await visitor.call(signIn, { email: 'al@example.com', password });
  expect(await org.admin.inbox()).toEqual(['Al signed in with an emergency password']);
  expect((await org.admin.call(listAuditEntries, { action: 'session.emergency' })).total).toBe(1);

  await provider.edit({ isEnabled: false });
  expect((await visitor.call(signIn, { email: 'bo@example.com', password })).id).toBe(bo.id);
});

test('a provider’s sign-in is asked for a code only if the setting says so', async () => {
  const org = await newOrganisation();
  const provider = await withProvider(org, 'oidc');
  await provider.edit({ createsAccounts: true });
  const { browser } = await provider.signIn({
    sub: 'u-1',
    email: 'nia@example.com',
    email_verified: true,
  });
  await org.set({ mfaPolicy: 'everyone' });
  expect(await browser.refusal(getMe)).toBe('not refused');
  await org.set({ isMfaAskedAfterSso: true });
  expect(await browser.refusal(getMe)).toBe('secondStepRequired');
});
