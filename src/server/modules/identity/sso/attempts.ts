import { fromNow } from '#platform/clock.ts';
import type { Context } from '#platform/context.ts';
import type { Browser } from '#platform/http/exchange.ts';
import { found, Problem } from '#platform/problem.ts';
import { hashToken, newToken } from '#platform/tokens.ts';
import { limits } from '#rules/limits.ts';
import { identitySchema, type Identity } from './claims.ts';
import type { Attempt, Purpose, StoredProvider } from './tables.ts';

const browserCookie = 'trellis_sso';

/** Returns the state, which goes to the provider and comes back, and a secret that only this browser can show again. */
export async function openAttempt(
  ctx: Context,
  provider: StoredProvider,
  browser: Browser,
  purpose: Purpose,
) {
  // One key serves all of a browser's tabs, so that none spoils another's attempt.
  const browserKey = browser.cookie(browserCookie) || newToken();
  // SAML takes it as an XML id, which cannot start with a digit.
  const state = `_${newToken()}`;
  const expiresAt = fromNow(ctx.clock, limits.ssoAttemptMinutes, 'minutes');
  await ctx.db
    .insertInto('ssoAttempts')
    .values({
      isTest: false,
      ...purpose,
      stateHash: hashToken(state),
      providerId: provider.id,
      providerVersion: provider.version,
      browserHash: hashToken(browserKey),
      expiresAt,
    })
    .execute();
  browser.setCookie(browserCookie, browserKey, expiresAt);
  return { state, secret: secretOf(browserKey, state) };
}

const secretOf = (browserKey: string, state: string) => hashToken(`${browserKey} ${state}`);

/** Refuses any browser but the one that began the attempt. */
export function checkBrowser(attempt: Attempt, browser: Browser): string {
  const browserKey = browser.cookie(browserCookie) ?? '';
  if (hashToken(browserKey) !== attempt.browserHash) throw new Problem('ssoOtherBrowser');
  return browserKey;
}

/** The secret that `openAttempt` gave. */
export const recoverSecret = (attempt: Attempt, browser: Browser, state: string) =>
  secretOf(checkBrowser(attempt, browser), state);

/** The attempt that an answer names, if it is still open. No later answer gets it. */
export function claimAttempt(ctx: Context, provider: StoredProvider, state: string) {
  return ctx.db
    .updateTable('ssoAttempts')
    .set({ isAnswered: true })
    .where('stateHash', '=', hashToken(state))
    .where('providerId', '=', provider.id)
    .where('isAnswered', '=', false)
    .where('expiresAt', '>', ctx.clock.now())
    .returningAll()
    .executeTakeFirst();
}

/**
 * Keeps an answer that came without cookies. The ticket goes only to the browser that brought the answer, so someone
 * who began an attempt and had another person finish it has the cookie but not the ticket.
 */
export async function holdAnswer(
  ctx: Context,
  attempt: Attempt,
  identity: Identity,
): Promise<string> {
  const ticket = newToken();
  await ctx.db
    .updateTable('ssoAttempts')
    .set({
      ticketHash: hashToken(ticket),
      sealedIdentity: ctx.services.secrets.seal(JSON.stringify(identity)),
    })
    .where('stateHash', '=', attempt.stateHash)
    .execute();
  return ticket;
}

export async function takeAnswer(ctx: Context, provider: StoredProvider, ticket: string) {
  const attempt = found(
    await ctx.db
      .deleteFrom('ssoAttempts')
      .where('ticketHash', '=', hashToken(ticket))
      .where('providerId', '=', provider.id)
      .where('expiresAt', '>', ctx.clock.now())
      .returningAll()
      .executeTakeFirst(),
    'ssoExpired',
  );
  const answer = ctx.services.secrets.open(attempt.sealedIdentity ?? '');
  return { attempt, identity: identitySchema.parse(JSON.parse(answer)) };
}

/** No message is accepted once it is this old, so none need be remembered for much longer. */
export const messageLifeMinutes = 60;

/** Notes the id of a provider's message, and says whether it is new. */
export async function isFirstSight(ctx: Context, providerId: string, id: string): Promise<boolean> {
  const noted = await ctx.db
    .insertInto('ssoSeenMessages')
    .values({
      providerId,
      idHash: hashToken(id),
      expiresAt: fromNow(ctx.clock, 2 * messageLifeMinutes, 'minutes'),
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('idHash')
    .executeTakeFirst();
  return noted !== undefined;
}
