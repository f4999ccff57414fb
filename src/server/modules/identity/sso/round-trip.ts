import type { TestResult } from '#contract/sso.ts';
import { fromNow } from '#platform/clock.ts';
import type { Context } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import type { Browser } from '#platform/http/exchange.ts';
import { Problem, toFailure } from '#platform/problem.ts';
import { paths } from '#rules/paths.ts';
import { openAttempt } from './attempts.ts';
import { readProfile, type Identity } from './claims.ts';
import { confirmSession } from './confirm-session.ts';
import { matchPerson, nameFor } from './match-person.ts';
import { oidcSignInUrl } from './oidc/client.ts';
import { causeOf } from './refusal.ts';
import { samlSignInUrl } from './saml/client.ts';
import { forgetTest } from './save-provider.ts';
import { signInWith } from './sign-in.ts';
import type { Attempt, Purpose, StoredProvider } from './tables.ts';

/** Where to send the browser. */
export async function beginRoundTrip(
  ctx: Context,
  provider: StoredProvider,
  browser: Browser,
  purpose: Purpose,
): Promise<string> {
  if (!provider.metadata) throw new Problem('providerNotConnected');
  // A test that ends on the provider's error page must not leave an earlier pass on show.
  if (purpose.isTest) await forgetTest(ctx, provider.id);
  const { state, secret } = await openAttempt(ctx, provider, browser, purpose);
  const isAfresh = purpose.confirmsSessionId !== undefined;
  return provider.protocol === 'oidc'
    ? oidcSignInUrl(ctx, provider, { state, secret, isAfresh })
    : samlSignInUrl(ctx, provider, { state, isAfresh });
}

/** Signs in, confirms a session, or for a test notes what would have happened. Returns where to send the browser. */
export async function finishRoundTrip(
  ctx: Context,
  provider: StoredProvider,
  attempt: Attempt,
  identity: Identity,
  browser: Browser,
): Promise<string> {
  // The answer may have been verified with details that have since been replaced.
  if (attempt.providerVersion !== provider.version) throw new Problem('ssoExpired');
  if (!attempt.isTest) {
    if (attempt.confirmsSessionId) await confirmSession(ctx, provider, attempt, identity);
    else await signInWith(ctx, provider, identity, browser);
    return attempt.returnPath;
  }

  const profile = readProfile(provider, identity);
  const received = { claims: identity.claims, fields: profile.fields };
  try {
    const { person } = await matchPerson(ctx, provider, profile);
    const name = person?.name ?? Object.values(nameFor(profile)).join(' ').trim();
    await saveTest(ctx, attempt, {
      ...received,
      person: { name, isNew: !person },
      failure: null,
      cause: '',
    });
    return attempt.returnPath;
  } catch (error) {
    return failRoundTrip(ctx, attempt, error, received);
  }
}

/** Returns the page that explains the failure. */
export async function failRoundTrip(
  ctx: Context,
  attempt: Attempt | undefined,
  error: unknown,
  received: Pick<TestResult, 'claims' | 'fields'> = { claims: [], fields: {} },
): Promise<string> {
  if (!(error instanceof Problem)) throw error;
  const cause = causeOf(error);
  if (attempt?.isTest) {
    await saveTest(ctx, attempt, { ...received, person: null, failure: toFailure(error), cause });
    return attempt.returnPath;
  }
  ctx.log.warn(
    { provider: attempt?.providerId, code: error.code, cause },
    'single sign-on refused',
  );
  if (!attempt?.confirmsSessionId) return problemPath(error, attempt?.returnPath);
  const [page = ''] = attempt.returnPath.split('#');
  return `${page}${page.includes('?') ? '&' : '?'}problem=${error.code}`;
}

/** The return path goes along, so that a second try still ends where the first was going. */
export const problemPath = ({ code }: Problem, next = '/') =>
  `${paths.signIn}?${new URLSearchParams({ problem: code, ...(next !== '/' && { next }) })}`;

async function saveTest(ctx: Context, { providerId }: Attempt, result: TestResult) {
  const test = {
    result: jsonb(result),
    at: ctx.clock.now(),
    expiresAt: fromNow(ctx.clock, 1, 'days'),
  };
  await ctx.db
    .insertInto('ssoTests')
    .values({ ...test, providerId })
    .onConflict((conflict) => conflict.column('providerId').doUpdateSet(test))
    .execute();
}
