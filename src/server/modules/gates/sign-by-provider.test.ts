import { expect, test } from 'vitest';
import { getConfirmation, startConfirmation } from '#contract/confirmation.ts';
import { getGates, signCard } from '#contract/gates.ts';
import { completeCard } from '#contract/learning.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { browserAt, withProvider } from '#testing/sso.ts';

const meaning = 'I took this myself.';
const next = '/insights/one?sign=1';

/** Nia has no password, and two cards to sign for. */
async function setUp(protocol) {
  const org = await newOrganisation();
  const provider = await withProvider(org, protocol);
  const userOf = (name) => ({
    [protocol === 'oidc' ? 'sub' : 'nameId']: name,
    email: `${name}@example.com`,
    email_verified: true,
  });
  await provider.signIn(userOf('bo'));
  const { browser: nia } = await provider.signIn(userOf('nia'));
  const cards = [];
  for (const title of ['One', 'Two']) {
    cards.push(await org.card({ title, gates: { signature: { meaning } } }));
    await nia.call(completeCard, cards.at(-1));
  }
  const start = async () => (await nia.call(startConfirmation, { next })).url;
  return {
    org,
    nia,
    cards,
    start,
    userOf,
    idp: provider.idp,
    sign: ({ id }) => nia.refusal(signCard, { id, statement: meaning }),
    confirm: async (browser = nia) => browser.open(await start()),
  };
}

test('an OpenID provider asks afresh, and its word is good for one signature within five minutes', async () => {
  const { org, nia, cards, start, sign, confirm } = await setUp('oidc');
  expect(await nia.call(getConfirmation)).toEqual({
    takesPassword: false,
    provider: 'oidc',
    isConfirmed: false,
  });
  expect(await confirm(browserAt(org))).toBe('ssoOtherBrowser');
  // The provider has a session for her, and must ask all the same.
  const { address } = await nia.follow(await start(), undefined, /\/interaction\//);
  expect(address).toContain('/interaction/');
  expect(await sign(cards[0])).toBe('confirmationNeeded');

  expect(await confirm()).toBe(next);
  expect(await sign(cards[0])).toBe('not refused');
  expect((await nia.call(getGates, cards[0])).evidence).toMatchObject([{ method: 'sso' }]);
  expect(await sign(cards[1])).toBe('confirmationNeeded');
  await confirm();
  org.clock.set('2025-03-03T09:05:00Z');
  expect(await sign(cards[1])).toBe('confirmationNeeded');
});

test('a SAML answer counts only if it is a fresh sign-in by the signer', async () => {
  const { idp, cards, userOf, sign, confirm } = await setUp('saml');
  const AuthnStatement = '<saml:AuthnStatement AuthnInstant="2024-01-01T00:00:00Z"/>';
  idp.quirks = { values: { AuthnStatement } };
  expect(await confirm()).toBe('ssoNotAfresh');
  Object.assign(idp, { quirks: {}, user: userOf('bo') });
  expect(await confirm()).toBe('ssoOtherPerson');
  expect(await sign(cards[0])).toBe('confirmationNeeded');

  idp.user = userOf('nia');
  expect(await confirm()).toBe(next);
  expect(await sign(cards[0])).toBe('not refused');
});
