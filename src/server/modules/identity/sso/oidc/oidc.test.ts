import { decodeJwt } from 'jose';
import { expect, test } from 'vitest';
import { listAuditEntries } from '#contract/audit.ts';
import { getMe, signOut } from '#contract/identity.ts';
import * as sso from '#contract/sso.ts';
import { updatePerson } from '#modules/people/api.ts';
import { paths } from '#rules/paths.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { browserAt, withProvider } from '#testing/sso.ts';

const nia = { sub: 'u-1', email: 'Nia@Example.com', email_verified: true, name: 'Nia van Dam' };

test('a test changes nothing, the first sign-in makes an account, and later ones follow the provider', async () => {
  const org = await newOrganisation();
  const provider = await withProvider(org, 'oidc');
  provider.idp.user = nia;

  const result = await provider.test();
  expect(result).toMatchObject({ failure: null, person: { name: 'Nia van Dam', isNew: true } });
  expect(result.claims).toContainEqual({ name: 'email', values: ['Nia@Example.com'] });
  expect((await org.admin.call(getMe)).id).toBe(org.admin.id);
  expect(await org.ctx.db.selectFrom('people').select('id').execute()).toHaveLength(1);
  expect(JSON.stringify(await provider.read())).not.toContain(provider.idp.connection.clientSecret);

  const browser = browserAt(org);
  expect(await browser.open(paths.startSso(provider.id, '/content?q=a'))).toBe('/content?q=a');
  const me = await browser.call(getMe);
  expect(me).toMatchObject({ name: 'Nia van Dam', email: 'nia@example.com' });
  expect(await browser.open(paths.startSso(provider.id, '//elsewhere.test'))).toBe('/');

  expect(
    (await provider.signIn({ ...nia, email: 'nia.smit@example.com', name: 'Nia Smit' })).outcome,
  ).toBe(me.id);
  expect(await browser.call(getMe)).toMatchObject({
    name: 'Nia Smit',
    email: 'nia.smit@example.com',
  });
  expect((await provider.signIn({ ...nia, email: 'ada@example.com' })).outcome).toBe(me.id);
  expect((await browser.call(sso.listMyLinkedAccounts)).items).toMatchObject([
    { provider: 'oidc' },
  ]);
  expect(
    (await org.admin.call(listAuditEntries, { action: 'provider.account_linked' })).total,
  ).toBe(1);

  await provider.edit({ ...provider.idp.connection, clientSecret: 'wrong' }, sso.connectProvider);
  expect((await provider.test()).failure.code).toBe('ssoClientRefused');
  provider.idp.isDenying = true;
  expect((await provider.signIn()).outcome).toBe('ssoDenied');
});

test('who is let in', async () => {
  const org = await newOrganisation();
  const provider = await withProvider(org, 'oidc');
  const as = async (sub, email, more = {}) =>
    (await provider.signIn({ sub, email, email_verified: true, ...more })).outcome;
  const [bo, cy] = [await org.person('Bo'), await org.person('Cy')];
  await updatePerson(org.ctx, cy.id, { employeeId: '0042' });

  expect(await as('b', 'bo@example.com', { email_verified: false })).toBe('ssoAddressUnverified');
  expect(await as('b', 'bo@example.com', { email_verified: undefined })).toBe(
    'ssoAddressUnverified',
  );
  expect(await as('b', 'bo@example.com', { employee_id: '0042' })).toBe('ssoAmbiguous');
  expect(await as('c', undefined, { employee_id: '0042' })).toBe(cy.id);
  expect(await as('d', undefined)).toBe('ssoNoIdentity');

  await provider.edit({ allowedDomains: ['Example.com'], createsAccounts: false });
  expect(await as('b', 'bo@example.com', { email_verified: undefined })).toBe(bo.id);
  expect(await as('e', 'eve@notexample.com')).toBe('ssoDomainNotAllowed');
  expect(await as('e', 'eve@example.com')).toBe('ssoNoAccount');
  expect(await as('B', 'bo@example.com')).toBe('ssoLinkedToAnother');

  const { browser } = await provider.signIn({ sub: 'b', email: 'bo@example.com' });
  const { items } = await org.admin.call(sso.listLinkedAccounts, { id: provider.id, q: 'bo' });
  await org.admin.call(sso.unlinkAccount, { id: provider.id, accountId: items[0].id });
  expect([await browser.personId(), (await bo.call(getMe)).id]).toEqual([undefined, bo.id]);
  expect(await as('B', 'bo@example.com')).toBe(bo.id);

  await updatePerson(org.ctx, bo.id, { status: 'left' });
  expect(await as('B', 'new@example.com')).toBe('ssoAccountClosed');
  await provider.edit({ isEnabled: false });
  expect(await as('c', 'cy@example.com')).toBe('ssoUnavailable');
});

test('a provider reaches no account with more access than whoever set it up', async () => {
  const org = await newOrganisation();
  const provider = await withProvider(org, 'oidc');
  const sue = await org.person('Sue', 'super_admin');
  const asSue = async () => (await provider.signIn({ ...nia, email: 'sue@example.com' })).outcome;

  await provider.edit({}, sso.approveProvider);
  await provider.edit({ name: 'Renamed' }, sso.updateProvider, sue);
  expect(await asSue()).toBe('ssoNotApproved');
  expect(await provider.read()).toMatchObject({ beyondReachCount: 1, canApprove: false });

  await provider.edit({}, sso.approveProvider, sue);
  await provider.edit({ name: 'Renamed again' });
  expect(await asSue()).toBe(sue.id);

  // The link now exists, and still does not help.
  await provider.edit({ ...provider.idp.connection, clientSecret: '' }, sso.connectProvider);
  expect(await asSue()).toBe('ssoNotApproved');

  await org.ctx.db
    .insertInto('rolePermissions')
    .values({ roleKey: 'member', permission: 'MANAGE_ORGANISATIONS' })
    .execute();
  expect(await asSue()).toBe(sue.id);
});

test('an answer counts once, in time, in its own browser and in its own organisation', async () => {
  const [org, other] = [await newOrganisation(), await newOrganisation()];
  const provider = await withProvider(org, 'oidc');
  provider.idp.user = nia;
  const browser = browserAt(org);
  const answer = async () =>
    (await browser.follow(provider.start, undefined, /^\/sso\/.*\/callback/)).address;

  expect(await browserAt(org).open(await answer())).toBe('ssoOtherBrowser');
  const [first, second] = [await answer(), await answer()];
  expect(await browserAt(other).open(first)).toBe('ssoUnavailable');
  expect(await other.admin.refusal(sso.getProvider, { id: provider.id })).toBe('notFound');
  expect([await browser.open(first), await browser.open(first)]).toEqual(['/', 'ssoExpired']);
  org.clock.set('2025-03-03T09:31:00Z');
  expect(await browser.open(second)).toBe('ssoExpired');
  expect(await browser.open('/sso/nonsense/start')).toBe('ssoUnavailable');
});

test('signing out on either side signs out on both, in that browser only', async () => {
  const org = await newOrganisation();
  const provider = await withProvider(org, 'oidc');
  const signIn = async () => (await provider.signIn(nia)).browser;
  const [first, second, third] = [await signIn(), await signIn(), await signIn()];

  const { singleLogoutUrl } = await first.call(signOut);
  const idToken = new URL(singleLogoutUrl).searchParams.get('id_token_hint');
  expect(await first.open(singleLogoutUrl)).toBe('/user/login?is_explicit_logout=true');
  for (const token of [idToken, provider.logoutTokens[0], 'nonsense'])
    expect(
      (await first.request(provider.addresses.backChannelLogout, { logout_token: token })).status,
    ).toBe(400);

  await second.open(`${provider.idp.issuer}/session/end`);
  expect([await second.personId(), await third.personId()]).toEqual([
    undefined,
    expect.any(Number),
  ]);

  const frame = (sid) => first.request(`${provider.addresses.frontChannelLogout}?sid=${sid}`);
  for (const sid of ['', decodeJwt(idToken).sid]) await frame(sid);
  expect(await third.personId()).toBeDefined();
  await frame(
    (await org.ctx.db.selectFrom('ssoSessions').select('remoteId').executeTakeFirstOrThrow())
      .remoteId,
  );
  expect(await third.personId()).toBeUndefined();
});

test('details that cannot work are refused with their cause', async () => {
  const org = await newOrganisation();
  const { id, idp, read } = await withProvider(org, 'oidc');
  const { version } = await read();
  const connect = (changes) =>
    org.admin.refusal(sso.connectProvider, { id, version, ...idp.connection, ...changes });
  const discovery = `${idp.issuer}/.well-known/openid-configuration`;

  expect(await connect({ metadataUrl: `${idp.issuer}/tenant` })).toBe('metadataNotFetched');
  expect(await connect({ metadataUrl: idp.issuer.replace('localhost', '127.0.0.1') })).toBe(
    'discoveryOtherIssuer',
  );
  expect(await connect({ metadataUrl: discovery, clientSecret: '' })).toBe(
    'invalidInput clientSecret required',
  );
  expect(await connect({ metadataUrl: discovery })).toBe('not refused');
  expect(await connect({})).toBe('editConflict');
  expect(await org.admin.refusal(sso.createProvider, { protocol: 'oidc', name: 'OIDC' })).toBe(
    'invalidInput name nameTaken',
  );

  org.ctx.services.config.outgoingAllowedRanges = [];
  expect(await org.admin.refusal(sso.reloadProvider, { id })).toBe('outgoingPrivate');
  expect(await browserAt(org).open(paths.startSso(id))).toBe('ssoUnreachable');
});
