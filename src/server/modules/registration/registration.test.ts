import { beforeEach, expect, test } from 'vitest';
import { createCustomField, getOwnFields } from '#contract/custom-fields.ts';
import { getMe, signIn } from '#contract/identity.ts';
import { redeemPasswordLink } from '#contract/passwords.ts';
import * as contract from '#contract/registration.ts';
import { newOrganisation, testPassword as password } from '#testing/organisation.ts';

const {
  acceptInvitation,
  checkInvitation,
  declineRegistration,
  invitePeople,
  listRegistrations,
  preRegister,
  sendInvitation,
  signUp,
} = contract;
const person = { email: 'new@example.com', firstName: 'Nia', lastName: 'New' };

let org, visitor;
beforeEach(async () => {
  org = await newOrganisation();
  visitor = org.visitor();
});

const states = async () =>
  (await org.admin.call(listRegistrations)).items.map(({ state }) => state);
const openSignUp = () =>
  org.set({ isSignUpEnabled: true, signUpNeedsApproval: false, signUpDomains: ['@Example.com'] });

test('sign-up needs an allowed domain and a proved address, and cannot be opened to the whole world', async () => {
  expect(await visitor.refusal(signUp, person)).toBe('featureOff');
  await expect(
    org.set({ isSignUpEnabled: true, signUpNeedsApproval: false }),
  ).rejects.toMatchObject({
    errors: expect.arrayContaining([expect.objectContaining({ code: 'signUpOpenToAll' })]),
  });
  await openSignUp();
  for (const email of [
    'a@notexample.com',
    'a@example.com.elsewhere.example',
    'a@guest.example.com',
  ])
    expect(await visitor.refusal(signUp, { ...person, email })).toBe(
      'invalidInput email domainNotAllowed',
    );

  await visitor.call(signUp, { ...person, firstName: 'Visit my shop' });
  const { token, text } = await org.mailTo(person.email);
  expect(text).not.toContain('shop');
  expect(await visitor.refusal(acceptInvitation, { ...person, token })).toBe(
    'invalidInput password required',
  );
  await visitor.call(acceptInvitation, { ...person, token, password });
  expect(await visitor.call(getMe)).toMatchObject({
    name: 'Nia New',
    roles: ['member'],
    onboardingCompleted: false,
  });
  expect(await visitor.refusal(acceptInvitation, { ...person, token, password })).toBe(
    'invitationInvalid',
  );
});

test('an address that has an account gets the same answer, and a mail with no way in', async () => {
  await openSignUp();
  const answers = [];
  for (const email of [person.email, 'ada@example.com']) {
    const { statusCode, body } = await visitor.send(signUp, { ...person, email });
    answers.push([statusCode, body]);
  }
  expect(answers).toEqual([
    [202, '{}'],
    [202, '{}'],
  ]);
  expect(await org.mailTo('ada@example.com')).toMatchObject({
    subject: 'You already have an account at Test',
    token: 'login',
  });
});

test('a link follows the settings of the day on which it is used', async () => {
  await openSignUp();
  await visitor.call(signUp, person);
  const { token } = await org.mailTo(person.email);
  await org.set({ signUpDomains: ['elsewhere.example'] });
  expect((await visitor.call(checkInvitation, { token })).invitation).toBeNull();

  await org.set({ signUpDomains: [], signUpNeedsApproval: true });
  expect(await visitor.call(acceptInvitation, { ...person, token, password })).toEqual({
    state: 'waiting',
  });
  expect(await visitor.refusal(signIn, { email: person.email, password })).toBe('wrongCredentials');
});

test('a request reaches administrators once its address is proved, and gives an account once approved', async () => {
  await org.set({ isPreRegistrationEnabled: true });
  await visitor.call(preRegister, { ...person, message: 'I start on Monday' });
  const { token: confirmation } = await org.mailTo(person.email);
  expect(await states()).toEqual([]);
  await visitor.call(acceptInvitation, { ...person, token: confirmation });
  expect(await org.admin.inbox()).toEqual(['new@example.com asked for an account']);

  const [{ id }] = (await org.admin.call(listRegistrations, { state: 'waiting', q: 'NIA' })).items;
  await org.admin.call(sendInvitation, { id });
  const { token, subject } = await org.mailTo(person.email, 2);
  expect([subject, await org.admin.inbox()]).toEqual([
    'Your request to join Test was approved',
    [],
  ]);
  await visitor.call(acceptInvitation, { ...person, token, password });
  expect(await states()).toEqual(['accepted']);
  expect(await org.admin.refusal(declineRegistration, { id })).toBe('registrationAnswered');
});

test('with fs_prime, signing up must give the required fields', async () => {
  await openSignUp();
  await org.set({ fs_prime: true });
  const { id } = await org.admin.call(createCustomField, {
    name: 'Licence',
    type: 'text',
    options: [],
    visibility: 'editable',
    isRequired: true,
  });
  expect((await visitor.call(contract.listRegistrationFields)).items).toMatchObject([
    { name: 'Licence' },
  ]);
  expect(await visitor.refusal(signUp, person)).toBe(`invalidInput field-${id} required`);

  await visitor.call(signUp, { ...person, values: [{ fieldId: id, value: 'L-7' }] });
  await visitor.call(acceptInvitation, {
    ...person,
    token: (await org.mailTo(person.email)).token,
    password,
  });
  expect((await visitor.call(getOwnFields)).items).toMatchObject([{ value: 'L-7' }]);
});

test('invitations tell newcomers from people on record, and end when replaced, withdrawn or old', async () => {
  await org.importPeople(
    'id,name,email,status\n1,Imported,in@example.com,active\n2,Gone,gone@example.com,left',
  );
  await org.givePassword((await org.person('Bo')).id);
  const emails = [
    person.email,
    'NEW@example.com',
    'in@example.com',
    'gone@example.com',
    'bo@example.com',
  ];
  const { items } = await org.admin.call(invitePeople, { emails, message: '<b>Welcome</b>' });
  expect(items.map(({ outcome }) => outcome)).toEqual([
    'invited',
    'invited',
    'hasLeft',
    'hasAccount',
  ]);
  const imported = await org.mailTo('in@example.com');
  expect(imported.html).toContain('&lt;b&gt;Welcome');
  expect((await visitor.call(redeemPasswordLink, { token: imported.token, password })).name).toBe(
    'Imported',
  );

  const isValid = async ({ url }) =>
    (await visitor.call(checkInvitation, { token: url.split('#')[1] })).invitation !== null;
  const [{ id }] = (await org.admin.call(listRegistrations)).items;
  const [again] = (await org.admin.call(sendInvitation, { id })).items;
  expect([await isValid(items[0]), await isValid(again)]).toEqual([false, true]);
  org.clock.set('2025-03-10T09:00:00Z');
  expect(await isValid(again)).toBe(false);
  org.clock.set('2025-03-04T09:00:00Z');
  await org.admin.call(declineRegistration, { id });
  expect([await isValid(again), await states()]).toEqual([false, ['declined']]);
});
