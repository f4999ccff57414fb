import { expect, test } from 'vitest';
import { getMe, signIn } from '#contract/identity.ts';
import { listOutbox } from '#contract/notifications.ts';
import { checkPasswordReset, requestPasswordReset, resetPassword } from '#contract/passwords.ts';
import { updatePerson } from '#modules/people/api.ts';
import { newOrganisation } from '#testing/organisation.ts';

const [email, password] = ['bo@example.com', 'a brand new password'];

test('a link sets the password once, and ends every session', async () => {
  const org = await newOrganisation();
  const [bo, visitor] = [await org.person('Bo'), org.visitor()];
  await visitor.call(requestPasswordReset, { email: 'BO@example.com' });
  const { url, token } = await org.mailTo(email);
  expect(url).toBe(`http://${org.host}:3000/forgot_password/confirm/${token}`);
  expect(JSON.stringify(await org.ctx.db.selectFrom('mails').selectAll().execute())).not.toContain(
    token,
  );

  expect(await visitor.refusal(resetPassword, { token, password: 'short' })).toBe(
    'invalidInput password tooShort',
  );
  for (const weak of ['Password123', 'BO@example.com', 'abcabcabcabc', ' '.repeat(10)])
    expect(await visitor.refusal(resetPassword, { token, password: weak })).toBe(
      'invalidInput password guessable',
    );
  await visitor.call(resetPassword, { token, password });
  expect(await visitor.refusal(resetPassword, { token, password })).toBe('resetLinkInvalid');
  expect(await bo.refusal(getMe)).toBe('signInRequired');
  expect((await visitor.call(signIn, { email, password })).id).toBe(bo.id);
});

test('the answers, and the limit, are the same whether or not there is an account', async () => {
  const org = await newOrganisation();
  await org.importPeople(
    'id,name,email,status\n1,No Mail,,active\n2,Gone,gone@example.com,left\n3,Bo,bo@example.com,active',
  );
  async function answersFor(name) {
    const answers = [];
    for (let count = 0; count < 4; count += 1) {
      const { statusCode, body } = await org.visitor().send(requestPasswordReset, { email: name });
      answers.push([statusCode, body]);
    }
    return answers;
  }
  const unknown = await answersFor('nobody@example.com');
  expect(unknown.map(([status]) => status)).toEqual([202, 202, 202, 429]);
  for (const name of ['1', 'gone@example.com', email])
    expect(await answersFor(name)).toEqual(unknown);

  await org.mailTo(email, 3);
  expect((await org.admin.call(listOutbox)).items.map(({ address }) => address)).toEqual([
    email,
    email,
    email,
  ]);
});

test('a link ends after an hour, with a change of address, and with the setting', async () => {
  const org = await newOrganisation();
  const [bo, visitor] = [await org.person('Bo'), org.visitor()];
  await visitor.call(requestPasswordReset, { email });
  const { token } = await org.mailTo(email);
  const isValid = async () => (await visitor.call(checkPasswordReset, { token })).person !== null;

  org.clock.set('2025-03-03T10:00:00Z');
  expect(await isValid()).toBe(false);
  org.clock.set('2025-03-03T09:59:00Z');
  expect(await isValid()).toBe(true);
  await updatePerson(org.ctx, bo.id, { email: 'new@example.com' });
  expect(await isValid()).toBe(false);
  await org.set({ isPasswordResetEnabled: false });
  expect(await visitor.refusal(requestPasswordReset, { email })).toBe('featureOff');
});

test('the outbox withholds the link to an account with more access than its reader', async () => {
  const org = await newOrganisation();
  await org.person('Root', 'super_admin');
  await org.visitor().call(requestPasswordReset, { email: 'root@example.com' });
  const { text, html } = await org.mailTo('root@example.com');
  expect(text).toContain('/user/login');
  expect(text + html).not.toContain('/confirm/');
});
