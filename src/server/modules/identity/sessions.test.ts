import { expect, test } from 'vitest';
import { signOutPerson } from '#contract/accounts.ts';
import { getMe, listDevices, reportActivity, signIn, signOutDevices } from '#contract/identity.ts';
import { getBootstrap } from '#contract/installation.ts';
import { checkUnsubscribeLink, getUnseenCount } from '#contract/notifications.ts';
import { listSettings, updateSettings } from '#contract/org.ts';
import { createApiToken } from '#contract/tokens.ts';
import { startApp } from '#testing/app.ts';
import { newOrganisation, testPassword } from '#testing/organisation.ts';

test('an idle session ends on the server, and what a page fetches by itself does not keep it', async () => {
  const org = await newOrganisation();
  await expect(org.set({ web_session_timeout: 5 })).rejects.toMatchObject({
    errors: [{ code: 'idleTimeout' }],
  });
  await org.set({ web_session_timeout: 30 });
  const [reading, calling, away] = [
    await org.person('Al'),
    await org.person('Bo'),
    await org.person('Cy'),
  ];

  org.clock.set('2025-03-03T09:29:00Z');
  await reading.call(reportActivity);
  await calling.call(getMe);
  await away.call(getBootstrap);
  await away.call(getUnseenCount);
  org.clock.set('2025-03-03T09:30:00Z');
  expect(
    await Promise.all([reading, calling, away].map((person) => person.refusal(getMe))),
  ).toEqual(['not refused', 'not refused', 'signInRequired']);
});

test('people see their own devices, and can sign out no one else’s', async () => {
  const org = await newOrganisation();
  const { id } = await org.person('Bo');
  await org.givePassword(id);
  const [phone, laptop, spare] = [
    org.visitor('192.0.2.7'),
    await org.signedIn(id),
    await org.signedIn(id),
  ];
  const iPhone =
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1';
  await phone.send(
    signIn,
    { email: 'bo@example.com', password: testPassword },
    { 'user-agent': iPhone },
  );

  const { items } = await laptop.call(listDevices);
  expect(items.map(({ isCurrent }) => isCurrent)).toEqual([true, false, false]);
  const listed = items.find(({ isMobile }) => isMobile);
  expect(listed).toMatchObject({ browser: 'Safari', system: 'iOS', address: '192.0.2.7' });

  const states = () =>
    Promise.all(
      [phone, laptop, spare].map(async (device) => (await device.send(getMe)).statusCode),
    );
  await org.admin.call(signOutDevices, { id: listed.id });
  expect(await states()).toEqual([200, 200, 200]);
  await laptop.call(signOutDevices, { id: listed.id });
  expect(await states()).toEqual([401, 200, 200]);
  await laptop.call(signOutDevices);
  expect(await states()).toEqual([401, 200, 401]);
  await org.admin.call(signOutPerson, { id });
  expect(await states()).toEqual([401, 401, 401]);
});

async function saveList(admin, value, headers) {
  const { version } = (await admin.call(listSettings)).items.find(
    ({ key }) => key === 'allowedAddresses',
  );
  return admin.refusal(
    updateSettings,
    { changes: [{ key: 'allowedAddresses', value, version }] },
    headers,
  );
}

test('the allow-list keeps others out, and cannot lock out the person saving it', async () => {
  const org = await newOrganisation();
  const { token } = await org.admin.call(createApiToken, { name: 'Script', scopes: ['read'] });
  expect(await saveList(org.admin, ['192.0.2.0/33'])).toContain('addressRange');
  expect(await saveList(org.admin, ['192.0.2.0/24'])).toContain('wouldLockYouOut');
  expect(await saveList(org.admin, ['127.0.0.1'], { 'x-forwarded-for': '192.0.2.1' })).toContain(
    'unknownProxy',
  );
  expect(await saveList(org.admin, ['127.0.0.1', '192.0.2.0/24', '2001:db8::/32'])).toBe(
    'not refused',
  );

  const from = (address, headers) =>
    org.visitor(address).refusal(getMe, {}, { ...org.admin.headers(), ...headers });
  for (const address of ['192.0.2.200', '::ffff:192.0.2.200', '2001:db8::1'])
    expect(await from(address)).toBe('not refused');
  for (const headers of [
    {},
    { 'x-forwarded-for': '192.0.2.1' },
    { authorization: `Bearer ${token}` },
  ])
    expect(await from('198.51.100.1', headers)).toBe('addressNotAllowed');

  const outsider = org.visitor('198.51.100.1');
  expect(await outsider.refusal(signIn, { email: 'a', password: 'b' })).toBe('addressNotAllowed');
  expect((await outsider.send(getBootstrap, {}, org.admin.headers())).json()).toMatchObject({
    isAddressBlocked: true,
    user: null,
  });
  expect(await outsider.refusal(checkUnsubscribeLink, { token: '1~a~b' })).toBe('not refused');
});

test('behind a trusted proxy, the allow-list believes only what that proxy adds', async () => {
  const app = await startApp([], { TRUSTED_PROXIES: '127.0.0.1' });
  try {
    const { admin } = await newOrganisation(app);
    const via = (chain) => ({ 'x-forwarded-for': chain });
    expect(await saveList(admin, ['127.0.0.1'], via('192.0.2.1'))).toContain('wouldLockYouOut');
    expect(await saveList(admin, ['192.0.2.0/24'], via('192.0.2.1'))).toBe('not refused');

    const answers = [
      '192.0.2.9',
      '192.0.2.9:51234',
      '198.51.100.1',
      '192.0.2.9, 198.51.100.1',
      'unknown',
    ].map(async (chain) => (await admin.send(getMe, {}, via(chain))).statusCode);
    expect(await Promise.all(answers)).toEqual([200, 200, 403, 403, 403]);
  } finally {
    await app.stop();
  }
});
