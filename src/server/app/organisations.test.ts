import { randomUUID } from 'node:crypto';
import { generate } from 'otplib';
import { expect, test } from 'vitest';
import { getMe, signIn } from '#contract/identity.ts';
import { getBootstrap } from '#contract/installation.ts';
import { createCalendarFeed } from '#contract/integrations.ts';
import { confirmEnrolment, startEnrolment } from '#contract/mfa.ts';
import { listOutbox } from '#contract/notifications.ts';
import {
  addOrganisation,
  findMicroOrganisation,
  listOrganisations,
  updateOrganisation,
} from '#contract/organisations.ts';
import {
  createPasswordLink,
  redeemPasswordLink,
  requestPasswordReset,
  resetPassword,
} from '#contract/passwords.ts';
import { acceptInvitation, invitePeople } from '#contract/registration.ts';
import { createApiToken } from '#contract/tokens.ts';
import { createClient } from '#testing/client.ts';
import { newOrganisation, testPassword as password } from '#testing/organisation.ts';

test('a super admin adds a micro organisation, which is found by name and is not theirs to enter', async () => {
  const org = await newOrganisation();
  const root = await org.person('Root', 'super_admin');
  const host = `north-${randomUUID()}.test`;
  const fields = {
    name: 'North Team',
    host,
    parentId: org.ctx.org.id,
    firstName: 'Nils',
    email: 'nils@example.com',
  };
  expect(await org.admin.refusal(addOrganisation, fields)).toBe('forbidden');
  expect(await root.refusal(addOrganisation, { ...fields, host: org.host })).toBe(
    'invalidInput host nameTaken',
  );
  expect(await root.refusal(addOrganisation, { ...fields, host: 'https://a.test' })).toBe(
    'invalidInput host hostName',
  );

  const { id, passwordLink } = await root.call(addOrganisation, fields);
  const nils = createClient(org.app.server, new URL(passwordLink.url).hostname);
  expect(
    await nils.call(redeemPasswordLink, { token: passwordLink.url.split('#')[1], password }),
  ).toMatchObject({
    roles: ['member', 'org_admin'],
    onboardingCompleted: true,
  });
  expect(await nils.refusal(listOrganisations)).toBe('forbidden');
  expect(await root.refusal(getMe, {}, { host })).toBe('signInRequired');
  expect((await root.call(listOrganisations)).items).toContainEqual(
    expect.objectContaining({ id, name: 'North Team', people: 1 }),
  );

  const find = (from) => from.visitor().send(findMicroOrganisation, { name: ' north  team' });
  expect((await find(org)).json().url).toBe(`http://${host}:3000/user/login`);
  expect((await find(await newOrganisation())).json().errors).toMatchObject([
    { code: 'unknownTeam' },
  ]);
  await root.call(updateOrganisation, { id, host, parentId: null });
  expect((await find(org)).statusCode).toBe(400);
});

test('no cookie, token, link or job of one organisation reaches another', async () => {
  // The same people with the same ids, so that only the organisation tells them apart.
  const [ours, theirs] = [await newOrganisation(), await newOrganisation()];
  const [bo, theirBo] = [await ours.person('Bo'), await theirs.person('Bo')];
  expect(bo.id).toBe(theirBo.id);
  const visitor = theirs.visitor();
  const fragmentOf = ({ url }) => url.split('#')[1];

  expect(await bo.refusal(getMe, {}, { host: theirs.host })).toBe('signInRequired');
  expect(
    await theirBo.refusal(createCalendarFeed, {}, { origin: `http://${ours.host}:3000` }),
  ).toBe('foreignOrigin');
  const { token } = await ours.admin.call(createApiToken, { name: 'Script', scopes: ['read'] });
  expect(await visitor.refusal(getMe, {}, { authorization: `Bearer ${token}` })).toBe(
    'tokenInvalid',
  );
  const feed = new URL((await bo.call(createCalendarFeed)).url);
  feed.hostname = theirs.host;
  expect((await ours.app.server.inject(feed.href)).statusCode).toBe(404);

  const link = await ours.admin.call(createPasswordLink, { id: bo.id });
  expect(await visitor.refusal(redeemPasswordLink, { token: fragmentOf(link), password })).toBe(
    'passwordLinkInvalid',
  );
  const [invitation] = (await ours.admin.call(invitePeople, { emails: ['new@example.com'] })).items;
  expect(
    await visitor.refusal(acceptInvitation, {
      token: fragmentOf(invitation),
      firstName: 'N',
      password,
    }),
  ).toBe('invitationInvalid');

  await ours.visitor().call(requestPasswordReset, { email: 'bo@example.com' });
  const reset = await ours.mailTo('bo@example.com');
  expect(new URL(reset.url).hostname).toBe(ours.host);
  expect(await visitor.refusal(resetPassword, { token: reset.token, password })).toBe(
    'resetLinkInvalid',
  );
  expect((await theirs.admin.call(listOutbox)).total).toBe(0);

  const { key } = await bo.call(startEnrolment);
  const enrolment = {
    trustsBrowser: true,
    code: await generate({ secret: key, epoch: ours.clock.now().getTime() / 1000 }),
  };
  expect(await theirBo.refusal(confirmEnrolment, enrolment)).toContain('wrongCode');
  await bo.call(confirmEnrolment, enrolment);
  await theirs.givePassword(theirBo.id);
  await theirs.set({ mfaPolicy: 'everyone', lxpCustomCSS: 'a { color: red }' });
  const answer = await bo.send(
    signIn,
    { email: 'bo@example.com', password },
    { host: theirs.host },
  );
  expect(answer.json().secondStep).toBe('enrol');
  expect((await ours.admin.call(getBootstrap)).organisation.branding.customCssUrl).toBeNull();
});
