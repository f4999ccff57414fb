import type { SignInMethod } from '#contract/identity.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { readSetting } from '#modules/org/api.ts';
import { peopleChanged } from '#modules/people/api.ts';
import { fromNow } from '#platform/clock.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import type { Tables } from '#platform/db/kysely.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import type { Browser } from '#platform/http/exchange.ts';
import type { Job } from '#platform/module.ts';
import { found } from '#platform/problem.ts';
import { hashToken, newToken } from '#platform/tokens.ts';
import { sessionHours } from './settings.ts';
import type { Session } from './tables.ts';

export const trustedBrowserCookie = 'trellis_trusted';

interface Start {
  method?: SignInMethod;
  address?: string;
  userAgent?: string;
  isVerified?: boolean;
  /** For the audit log, such as the provider's name. */
  details?: Record<string, unknown>;
}

export function startSession(
  outer: Context,
  personId: number,
  { method = 'password', address = '', userAgent = '', isVerified = false, details }: Start = {},
): Promise<Session> {
  return transaction({ ...outer, actor: { id: personId, permissions: [] } }, async (ctx) => {
    const token = newToken();
    const now = ctx.clock.now();
    const expiresAt = fromNow(ctx.clock, await readSetting(ctx, sessionHours), 'hours');
    const { id } = await ctx.db
      .insertInto('sessions')
      .values({
        tokenHash: hashToken(token),
        personId,
        method,
        address,
        userAgent: userAgent.slice(0, 500),
        isVerified,
        createdAt: now,
        activeAt: now,
        expiresAt,
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await recordAudit(ctx, 'session.started', { details, personal: { address } });
    return { id, token, expiresAt };
  });
}

/** Gives a browser a session for someone who has proved who they are, in place of any that it had. A second step may still be due. */
export async function signInBrowser(
  ctx: Context,
  personId: number,
  browser: Browser,
  start: Pick<Start, 'method' | 'details'> = {},
): Promise<Session> {
  const trusted = await ctx.db
    .selectFrom('trustedBrowsers')
    .select('personId')
    .where('tokenHash', '=', hashToken(browser.cookie(trustedBrowserCookie) ?? ''))
    .where('personId', '=', personId)
    .where('expiresAt', '>', ctx.clock.now())
    .executeTakeFirst();
  await ctx.db
    .deleteFrom('sessions')
    .where('tokenHash', '=', hashToken(browser.sessionToken ?? ''))
    .execute();

  const session = await startSession(ctx, personId, {
    ...start,
    address: browser.address,
    userAgent: browser.userAgent,
    isVerified: trusted !== undefined,
  });
  browser.setSession(session);
  return session;
}

/** Changes what the actor's session may do. Returns its new token: a tab that has not heard of the change must not write. */
export async function changeSession(
  ctx: UserContext,
  browser: Browser,
  changes: Partial<Pick<Tables['sessions'], 'isVerified' | 'actingAs' | 'actingType'>>,
): Promise<string> {
  const token = newToken();
  const changed = await ctx.db
    .updateTable('sessions')
    .set({ ...changes, tokenHash: hashToken(token) })
    .where('tokenHash', '=', hashToken(browser.sessionToken ?? ''))
    .returning('expiresAt')
    .executeTakeFirst();
  const { expiresAt } = found(changed, 'signInRequired');
  const setCookie = () => browser.setSession({ token, expiresAt });
  if (ctx.afterCommit) ctx.afterCommit.push(setCookie);
  else setCookie();
  return token;
}

export function endSession(outer: UserContext): Promise<void> {
  return transaction(outer, async (ctx) => {
    await ctx.db
      .deleteFrom('sessions')
      .where('id', '=', ctx.actor.sessionId ?? 0)
      .execute();
    await recordAudit(ctx, 'session.ended');
  });
}

/** So that a rehire does not bring an old session or link back to life. */
export const endAccessOfLeavers = peopleChanged.subscribe({
  name: 'identity.end-access-of-leavers',
  inTransaction: true,
  async run({ db }, { leftIds }) {
    if (leftIds.length === 0) return;
    for (const table of ['sessions', 'passwordLinks', 'passwordResets', 'trustedBrowsers'] as const)
      await db.deleteFrom(table).where(isAnyOf('personId', leftIds)).execute();
  },
});

const expiring = [
  'sessions',
  'passwordLinks',
  'passwordResets',
  'signInAttempts',
  'trustedBrowsers',
] as const;

export const removeExpired: Job = {
  name: 'identity.remove-expired',
  schedule: '41 * * * *',
  async run({ db, clock }) {
    for (const table of expiring)
      await db.deleteFrom(table).where('expiresAt', '<=', clock.now()).execute();
  },
};
