import { beforeEach, expect, test } from 'vitest';
import { getMe, signIn, signOut } from '#contract/identity.ts';
import {
  changePassword,
  checkPasswordLink,
  createPasswordLink,
  redeemPasswordLink,
} from '#contract/passwords.ts';
import { setPersonRoles } from '#contract/people.ts';
import { updateSettings } from '#modules/org/api.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { hashPassword, setPassword } from './passwords.ts';

const password = 'correct horse battery';
const email = 'bo@example.com';
const staff = (status) => `id,email,name,status\n007,${email},Bo Li,${status}\n`;

let org, bo;
beforeEach(async () => {
  org = await newOrganisation();
  await org.importPeople(staff('active'));
  await setPassword(org.ctx, (await org.employee('007')).id, await hashPassword(password));
  bo = await org.employee('007');
});

const attempt = (name, guess = password) =>
  org.visitor().refusal(signIn, { email: name, password: guess });
const linkFor = async (id, by = org.admin) =>
  new URL((await by.call(createPasswordLink, { id })).url).hash.slice(1);

test('signing in sets a cookie that scripts cannot read, and only hashes are stored', async () => {
  const browser = org.visitor();
  const [cookie] = (await browser.send(signIn, { email: ' BO@example.com ', password })).cookies;
  expect(cookie).toMatchObject({ httpOnly: true, sameSite: 'Lax' });
  expect((await browser.call(getMe)).name).toBe('Bo Li');
  expect(
    JSON.stringify(await org.ctx.db.selectFrom('sessions').selectAll().execute()),
  ).not.toContain(cookie.value);
  expect((await org.ctx.db.selectFrom('passwords').select('hash').execute())[0].hash).toMatch(
    /^\$argon2id\$/,
  );

  await browser.call(signOut);
  expect(await browser.refusal(getMe, {}, { cookie: `${cookie.name}=${cookie.value}` })).toBe(
    'signInRequired',
  );
  expect(await attempt('007')).toBe('not refused');
});

test.each([email, 'nobody@example.com'])(
  'ten failures lock %s for 15 minutes, even when sent at once',
  async (name) => {
    const outcomes = await Promise.all(Array.from({ length: 13 }, () => attempt(name, 'wrong')));
    expect(outcomes.toSorted()).toEqual([
      ...Array(3).fill('accountLocked'),
      ...Array(10).fill('wrongCredentials'),
    ]);
    org.clock.set('2025-03-03T09:14:59Z');
    expect(await attempt(name)).toBe('accountLocked');
    org.clock.set('2025-03-03T09:15:00Z');
    expect(await attempt(name)).toBe(name === email ? 'not refused' : 'wrongCredentials');
  },
);

test('a success starts the count again', async () => {
  for (let count = 0; count < 9; count += 1) await attempt(email, 'wrong');
  expect([await attempt(email), await attempt(email, 'wrong'), await attempt(email)]).toEqual([
    'not refused',
    'wrongCredentials',
    'not refused',
  ]);
});

test('a session lasts as long as the setting says', async () => {
  await updateSettings(org.ctx, [{ key: 'sessionHours', value: 2 }]);
  const later = await org.employee('007');
  org.clock.set('2025-03-03T11:00:00Z');
  expect([await bo.refusal(getMe), await later.refusal(getMe)]).toEqual([
    'not refused',
    'signInRequired',
  ]);
});

test('a leaver loses access at once, and a rehire gets the password back but not the session', async () => {
  await org.importPeople(staff('terminated'));
  expect([await bo.refusal(getMe), await attempt(email)]).toEqual([
    'signInRequired',
    'wrongCredentials',
  ]);
  await org.importPeople(staff('active'));
  expect([await bo.refusal(getMe), await attempt(email)]).toEqual([
    'signInRequired',
    'not refused',
  ]);
});

test('a password link works once, replaces the one before, and ends other sessions', async () => {
  const [old, token] = [await linkFor(bo.id), await linkFor(bo.id)];
  const browser = org.visitor();
  expect((await browser.call(checkPasswordLink, { token: old })).person).toBeNull();
  expect(await browser.refusal(redeemPasswordLink, { token, password: 'short' })).toBe(
    'invalidInput password tooShort',
  );

  expect((await browser.call(redeemPasswordLink, { token, password: 'another password' })).id).toBe(
    bo.id,
  );
  expect(await browser.refusal(redeemPasswordLink, { token, password })).toBe(
    'passwordLinkInvalid',
  );
  expect([
    await bo.refusal(getMe),
    await attempt(email),
    await attempt(email, 'another password'),
  ]).toEqual(['signInRequired', 'wrongCredentials', 'not refused']);
});

test('a password link expires after seven days', async () => {
  const token = await linkFor(bo.id);
  org.clock.set('2025-03-10T09:00:00Z');
  expect(await org.visitor().refusal(redeemPasswordLink, { token, password })).toBe(
    'passwordLinkInvalid',
  );
});

test('a password link is no way into an account with more access', async () => {
  const lesser = await org.person('Lesser', 'admin');
  expect(await lesser.refusal(createPasswordLink, { id: org.admin.id })).toBe('roleBeyondYourOwn');

  const token = await linkFor(bo.id, lesser);
  await org.admin.call(setPersonRoles, { id: bo.id, roles: ['org_admin'], version: 1 });
  expect(await org.visitor().refusal(redeemPasswordLink, { token, password })).toBe(
    'passwordLinkInvalid',
  );
});

test('changing a password needs the current one, and keeps only this session', async () => {
  const elsewhere = await org.employee('007');
  const newPassword = 'another password';
  expect(await bo.refusal(changePassword, { currentPassword: 'wrong', newPassword })).toBe(
    'invalidInput currentPassword wrongPassword',
  );
  await bo.call(changePassword, { currentPassword: password, newPassword });
  expect([await bo.refusal(getMe), await elsewhere.refusal(getMe)]).toEqual([
    'not refused',
    'signInRequired',
  ]);
});
