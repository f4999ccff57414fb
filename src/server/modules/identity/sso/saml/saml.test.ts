import { expect, test } from 'vitest';
import { getMe, signOut } from '#contract/identity.ts';
import * as sso from '#contract/sso.ts';
import { updatePerson } from '#modules/people/api.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { browserAt, withProvider } from '#testing/sso.ts';
import { reloadProviders } from '../connect-provider.ts';

async function setUp(options?) {
  const org = await newOrganisation();
  const provider = await withProvider(org, 'saml', options);
  const bo = await org.person('Bo');
  provider.idp.user = { nameId: 'u-1', email: 'bo@example.com' };
  const withQuirks = async (quirks) => {
    provider.idp.quirks = quirks;
    return (await provider.signIn()).outcome;
  };
  return { org, provider, idp: provider.idp, bo, withQuirks };
}

const unsigned = (xml) => xml.replaceAll(/<ds:Signature[ >].*?<\/ds:Signature>/gs, '');
const acs = /^\/sso\/.*\/acs/;

test('either signature, any published key, encryption and a clock five seconds off are accepted', async () => {
  const { bo, withQuirks } = await setUp();
  for (const quirks of [
    { signs: 'assertion' },
    { signs: 'response' },
    { key: 'second' },
    { isEncrypted: true },
    { secondsAhead: 5 },
    { secondsAhead: -305 },
  ])
    expect([quirks, await withQuirks(quirks)]).toEqual([quirks, bo.id]);
});

test('an answer that is unsigned, altered, stale or meant for another is refused', async () => {
  const { provider, withQuirks } = await setUp();
  const forged = (xml) =>
    unsigned(/<saml:Assertion .*<\/saml:Assertion>/s.exec(xml)[0])
      .replace('bo@', 'ada@')
      .replace(' ID="_', ' ID="_x');
  for (const [quirks, code] of [
    [{ rewrite: unsigned }, 'ssoAnswerInvalid'],
    [{ key: 'stranger' }, 'ssoAnswerInvalid'],
    [{ rewrite: (xml) => xml.replace('bo@', 'ada@') }, 'ssoAnswerInvalid'],
    [{ rewrite: (xml) => xml.replace('<saml:Assertion ', `${forged(xml)}$&`) }, 'ssoAnswerInvalid'],
    [
      { rewrite: (xml) => `<!DOCTYPE r [<!ENTITY e "bo">]>${xml.replace('bo@', '&e;@')}` },
      'ssoAnswerInvalid',
    ],
    [{ values: { InResponseTo: '' } }, 'ssoAnswerInvalid'],
    [{ secondsAhead: 600 }, 'ssoClockOff'],
    [{ secondsAhead: -600 }, 'ssoClockOff'],
    [{ values: { Issuer: 'urn:another' } }, 'ssoWrongIssuer'],
    [{ values: { SubjectRecipient: 'https://another.test/acs' } }, 'ssoWrongAudience'],
    [{ values: { Audience: 'urn:another' } }, 'ssoWrongAudience'],
  ])
    expect([quirks, await withQuirks(quirks)]).toEqual([quirks, code]);
  expect((await provider.test()).cause).toContain('Received: urn:another');
});

test('an answer posted without cookies counts once, and only for the browser that asked', async () => {
  const { org, provider, idp, bo } = await setUp();
  const browser = browserAt(org);
  const answer = () => browser.follow(provider.start, undefined, acs);

  const { address, form } = await answer();
  expect([await browser.open(address, form), await browser.open(address, form)]).toEqual([
    '/',
    'ssoExpired',
  ]);

  // The same assertion, in an envelope that answers a new request.
  const state = (await answer()).form.RelayState;
  const xml = Buffer.from(form.SAMLResponse, 'base64').toString().replace(form.RelayState, state);
  expect(await browser.open(address, { SAMLResponse: btoa(xml), RelayState: state })).toBe(
    'ssoAnswerInvalid',
  );

  const other = browserAt(org);
  expect(await other.open(address, (await answer()).form)).toBe('ssoOtherBrowser');
  const second = await withProvider(org, 'saml', { name: 'Second' });
  expect(await browser.open(second.addresses.acs, (await answer()).form)).toBe('ssoExpired');

  // From the provider's portal, the unasked answer only starts a sign-in.
  const restart = await other.follow(`${idp.url}/portal?RelayState=/content`, undefined, /\/start/);
  expect(await other.personId()).toBeUndefined();
  expect([await other.open(restart.address), await other.personId()]).toEqual(['/content', bo.id]);
});

test('an address that changes, or changes case, keeps the account', async () => {
  const { org, provider, bo } = await setUp();
  const as = async (user) => (await provider.signIn(user)).outcome;
  for (const email of ['BO@Example.com', 'bo@example.com', 'bo.new@example.com'])
    expect(await as({ nameId: 'u-1', email })).toBe(bo.id);

  // Where the address is itself the subject, the directory or the employee id carries the link over.
  const cy = await org.person('Cy');
  await updatePerson(org.ctx, cy.id, { employeeId: '7' });
  for (const user of [
    { nameId: 'Cy@example.com' },
    { nameId: 'cy@EXAMPLE.com' },
    { nameId: 'cy.new@example.com', employeeNumber: '7' },
  ])
    expect(await as(user)).toBe(cy.id);
  const newcomer = await org.person('Cy.new');
  expect(await as({ nameId: 'cy.new@example.com' })).toBe(newcomer.id);

  // As Entra ID sends it.
  const entra = (nameId) => ({
    nameId,
    'http://schemas.microsoft.com/identity/claims/objectidentifier': 'o-9',
    'http://schemas.xmlsoap.org/ws/2005/05/identity/claims/givenname': 'Di',
    'http://schemas.xmlsoap.org/ws/2005/05/identity/claims/surname': 'Öz',
  });
  const { browser, outcome } = await provider.signIn(entra('di@example.com'));
  expect(await as(entra('di.oz@example.com'))).toBe(outcome);
  expect(await browser.call(getMe)).toMatchObject({ name: 'Di Öz', email: 'di.oz@example.com' });

  await provider.edit({
    mapping: { ...(await provider.read()).mapping, email: 'work', subject: 'key' },
  });
  expect(
    await as({ nameId: 'x', key: 'k-1', email: 'cy@example.com', work: 'bo@example.com' }),
  ).toBe(bo.id);
});

test('signing out on either side signs out on both, and takes a signed request', async () => {
  const { provider, idp, bo } = await setUp();
  const { browser } = await provider.signIn();
  expect(await browser.open((await browser.call(signOut)).singleLogoutUrl)).toBe(
    '/user/login?is_explicit_logout=true',
  );
  expect(idp.logouts).toEqual(['request for u-1']);

  for (const how of ['redirect', 'post']) {
    await browser.open(provider.start);
    const send = ({ context, entityEndpoint }) =>
      how === 'post'
        ? browser.open(entityEndpoint, { SAMLRequest: context })
        : browser.open(context);
    for (const quirks of [{ isLogoutUnsigned: true }, { key: 'stranger' }]) {
      idp.quirks = quirks;
      expect(await send(idp.logoutRequest(how))).toBe('ssoLogoutInvalid');
    }
    idp.quirks = {};
    await send(idp.logoutRequest(how, 'another session'));
    expect(await browser.personId()).toBe(bo.id);

    const request = idp.logoutRequest(how);
    await send(request);
    expect([await browser.personId(), await send(request)]).toEqual([
      undefined,
      'ssoLogoutInvalid',
    ]);
  }
  expect(idp.logouts.slice(1)).toEqual(Array(4).fill('response'));
});

test('/saml/auth forwards a request to the provider, by redirect or by form', async () => {
  const { org, provider, bo, withQuirks } = await setUp({ signOnBinding: 'post' });
  expect(await withQuirks({})).toBe(bo.id);
  const browser = browserAt(org);
  expect((await browser.request(`/saml/auth/${provider.id}?SAMLRequest="><b>`)).page).not.toContain(
    '<b>',
  );
  for (const address of [`/saml/auth/${provider.id}?RelayState=a`, '/saml/auth/?SAMLRequest=a'])
    expect(await browser.open(address)).toBe('samlRequestMissing');

  const { id, idp } = await withProvider(org, 'saml', { name: 'Second' });
  expect(
    (await browser.request(`/saml/auth/${id}?SAMLRequest=a%2Bb&RelayState=c&other=d`)).location,
  ).toBe(`${idp.url}/sign-on?SAMLRequest=a%2Bb&RelayState=c`);
});

test('metadata is reloaded as keys change, and what is not metadata is refused', async () => {
  const { org, provider, idp, bo, withQuirks } = await setUp();
  const { id } = provider;
  const metadata = idp.metadata();
  expect((await provider.read()).certificates.map(({ subject }) => subject)).toEqual([
    'First key',
    'Second key',
  ]);

  idp.publishedKeys = ['second'];
  await reloadProviders.run(org.ctx, undefined);
  expect([await withQuirks({}), await withQuirks({ key: 'second' })]).toEqual([
    'ssoAnswerInvalid',
    bo.id,
  ]);
  idp.entityId = 'urn:another';
  expect(await org.admin.refusal(sso.reloadProvider, { id })).toBe('providerIssuerChanged');

  const { version } = await provider.read();
  for (const [metadataXml, code] of [
    ['Hello', 'metadataNotXml'],
    ['<!DOCTYPE a [<!ENTITY e "x">]><a>&e;</a>', 'metadataNotXml'],
    ['<a>'.repeat(101) + '</a>'.repeat(101), 'metadataNotXml'],
    [(await browserAt(org).request(provider.addresses.metadata)).page, 'metadataNoProvider'],
    [`<EntitiesDescriptor>${metadata}${metadata}</EntitiesDescriptor>`, 'metadataManyProviders'],
    [metadata.replace(`${idp.url}/sign-on`, 'javascript:1'), 'metadataNoSignOn'],
    [metadata.replaceAll('"signing"', '"encryption"'), 'metadataNoCertificate'],
    [`\uFEFF<?xml version="1.0"?>${idp.metadata()}`, 'not refused'],
  ])
    expect(await org.admin.refusal(sso.connectProvider, { id, version, metadataXml })).toBe(code);
  expect(await provider.read()).toMatchObject({
    issuer: 'urn:another',
    metadataUrl: '',
    accountsCount: 0,
  });

  await org.admin.call(sso.deleteProvider, { id });
  expect((await org.admin.call(sso.listProviders)).items).toEqual([]);
});
