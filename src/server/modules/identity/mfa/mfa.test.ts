import { generate } from 'otplib';
import { beforeEach, expect, test } from 'vitest';
import { getAccount, resetMfa, unlockAccount } from '#contract/accounts.ts';
import { getMe, signIn, signOut, signOutDevices } from '#contract/identity.ts';
import { getBootstrap } from '#contract/installation.ts';
import * as mfa from '#contract/mfa.ts';
import { createPasswordLink, redeemPasswordLink } from '#contract/passwords.ts';
import { newOrganisation, testPassword } from '#testing/organisation.ts';

const credentials = { email: 'bo@example.com', password: testPassword };
let org, id;
beforeEach(async () => {
  org = await newOrganisation();
  ({ id } = await org.person('Bo'));
  await org.givePassword(id);
});

const codeFor = (secret, steps = 0) =>
  generate({ secret, epoch: org.clock.now().getTime() / 1000 + steps * 30 });

async function newBrowser() {
  const browser = org.visitor();
  return { ...browser, answer: await browser.call(signIn, credentials) };
}

async function enrol(browser) {
  const { key } = await browser.call(mfa.startEnrolment);
  const { recoveryCodes } = await browser.call(mfa.confirmEnrolment, {
    code: await codeFor(key, -1),
  });
  return { key, recoveryCodes };
}

test('once enrolled, a password gives nothing until a fresh code is entered', async () => {
  const [first, other] = [await newBrowser(), await newBrowser()];
  const { key } = await enrol(first);
  expect(await first.call(getMe)).toMatchObject({ isFactorEnrolled: true });
  expect(await other.refusal(getMe)).toBe('secondStepRequired');
  expect(
    JSON.stringify(await org.ctx.db.selectFrom('authenticators').selectAll().execute()),
  ).not.toContain(key);

  const second = await newBrowser();
  expect(second.answer).toEqual({ secondStep: 'verify', csrfToken: expect.any(String) });
  expect(await second.call(getBootstrap)).toMatchObject({
    user: null,
    navigation: null,
    challenge: second.answer,
  });
  expect(await second.refusal(mfa.startEnrolment)).toBe('secondStepRequired');
  for (const code of ['12345x', '１２', await codeFor(key, -1), await codeFor(key, 2)])
    expect(await second.refusal(mfa.passSecondStep, { code })).toBe('invalidInput code wrongCode');

  const before = second.headers();
  const code = await codeFor(key);
  await second.call(mfa.passSecondStep, { code: `${code.slice(0, 3)} ${code.slice(3)}` });
  expect((await second.call(getMe)).id).toBe(id);
  expect(await second.refusal(getMe, {}, before)).toBe('signInRequired');
  expect(await other.refusal(mfa.passSecondStep, { code })).toBe('invalidInput code wrongCode');
});

test('a recovery code works once, and new codes replace the old', async () => {
  const { recoveryCodes } = await enrol(await newBrowser());
  const browser = await newBrowser();
  await browser.call(mfa.passSecondStep, { code: recoveryCodes[0].toUpperCase() });
  expect((await browser.call(mfa.getAuthenticator)).recoveryCodesLeft).toBe(9);
  expect(await browser.refusal(mfa.replaceRecoveryCodes, { code: recoveryCodes[0] })).toContain(
    'wrongCode',
  );

  const fresh = await browser.call(mfa.replaceRecoveryCodes, { code: recoveryCodes[1] });
  expect(await browser.refusal(mfa.removeAuthenticator, { code: recoveryCodes[2] })).toContain(
    'wrongCode',
  );
  await browser.call(mfa.removeAuthenticator, { code: fresh.recoveryCodes[0] });
  expect((await newBrowser()).answer.id).toBe(id);
});

test('a new authenticator replaces the old only with a code from each', async () => {
  const browser = await newBrowser();
  const old = await enrol(browser);
  const { key } = await browser.call(mfa.startEnrolment);
  const code = await codeFor(key);
  expect(await browser.refusal(mfa.confirmEnrolment, { code })).toBe(
    'invalidInput currentCode wrongCode',
  );
  expect((await newBrowser()).answer.secondStep).toBe('verify');

  await browser.call(mfa.confirmEnrolment, { code, currentCode: await codeFor(old.key) });
  const next = await newBrowser();
  expect(await next.refusal(mfa.passSecondStep, { code: await codeFor(old.key, 1) })).toContain(
    'wrongCode',
  );
  expect(await next.refusal(mfa.passSecondStep, { code: await codeFor(key, 1) })).toBe(
    'not refused',
  );
});

test('ten wrong codes lock the step, and the right password does not unlock it', async () => {
  const { key } = await enrol(await newBrowser());
  const guesser = await newBrowser();
  for (let count = 0; count < 10; count += 1)
    await guesser.send(mfa.passSecondStep, { code: 'wrong' });
  const browser = await newBrowser();
  expect(await browser.refusal(mfa.passSecondStep, { code: await codeFor(key) })).toBe(
    'accountLocked',
  );

  expect((await org.admin.call(getAccount, { id })).actions).toContain('unlock');
  await org.admin.call(unlockAccount, { id });
  expect(await browser.refusal(mfa.passSecondStep, { code: await codeFor(key) })).toBe(
    'not refused',
  );
});

test('“do not challenge me” lasts 89 days, for one person, until devices are signed out', async () => {
  const { recoveryCodes } = await enrol(await newBrowser());
  const browser = await newBrowser();
  const isAsked = async (as = credentials) => 'secondStep' in (await browser.call(signIn, as));
  await browser.call(mfa.passSecondStep, { code: recoveryCodes[0] });
  await browser.call(signOut);
  expect(await isAsked()).toBe(true);

  await browser.call(mfa.passSecondStep, { code: recoveryCodes[1], trustsBrowser: true });
  org.clock.set('2025-05-31T09:00:00Z');
  expect(await isAsked()).toBe(true);
  org.clock.set('2025-05-31T08:59:00Z');
  await org.set({ mfaPolicy: 'everyone' });
  await org.givePassword(org.admin.id);
  expect(await isAsked({ ...credentials, email: 'ada@example.com' })).toBe(true);
  expect(await isAsked()).toBe(false);
  await browser.call(signOutDevices);
  expect(await isAsked()).toBe(true);
});

test('the policy holds at once, for those whom it names', async () => {
  const bo = await newBrowser();
  await org.set({ mfaPolicy: 'administrators' });
  expect([await bo.refusal(getMe), await org.admin.refusal(getMe)]).toEqual([
    'not refused',
    'secondStepRequired',
  ]);

  await org.set({ mfaPolicy: 'everyone' });
  expect((await bo.call(getBootstrap)).challenge.secondStep).toBe('enrol');
  const { key } = await org.admin.call(mfa.startEnrolment);
  expect((await org.admin.call(mfa.startEnrolment)).key).toBe(key);
  expect(await bo.refusal(mfa.confirmEnrolment, { code: await codeFor(key) })).toContain(
    'wrongCode',
  );
  const { recoveryCodes } = await enrol(bo);
  expect(await bo.refusal(mfa.removeAuthenticator, { code: recoveryCodes[0] })).toBe(
    'mfaIsRequired',
  );

  await org.set({ mfaPolicy: 'off' });
  expect((await newBrowser()).answer.id).toBe(id);
});

test('a password link does not pass the step, but an administrator can reset it', async () => {
  await enrol(await newBrowser());
  const token = (await org.admin.call(createPasswordLink, { id })).url.split('#')[1];
  const browser = org.visitor();
  expect(await browser.call(redeemPasswordLink, { token, password: testPassword })).toHaveProperty(
    'secondStep',
  );

  const root = await org.person('Root', 'super_admin');
  expect(await org.admin.refusal(resetMfa, { id: root.id })).toBe('roleBeyondYourOwn');
  expect(await org.admin.refusal(resetMfa, { id: org.admin.id })).toBe('notForYourself');
  await org.admin.call(resetMfa, { id });
  expect(await browser.refusal(getMe)).toBe('signInRequired');
  expect((await newBrowser()).answer.isFactorEnrolled).toBe(false);
  expect((await org.mailTo('bo@example.com', 3)).subject).toBe(
    'The authenticator app was removed from your account',
  );
});
