import { fromNow } from '#platform/clock.ts';
import type { UserContext } from '#platform/context.ts';
import type { Browser } from '#platform/http/exchange.ts';
import { csrfTokenFor } from '#platform/http/guard.ts';
import { hashToken, newToken } from '#platform/tokens.ts';
import { limits } from '#rules/limits.ts';
import { changeSession, trustedBrowserCookie } from '../sessions.ts';
import { spendCode } from './codes.ts';

export async function passSecondStep(
  ctx: UserContext,
  { code, trustsBrowser }: { code: string; trustsBrowser: boolean },
  browser: Browser,
) {
  await spendCode(ctx, code);
  return markVerified(ctx, browser, trustsBrowser);
}

export async function markVerified(ctx: UserContext, browser: Browser, trustsBrowser: boolean) {
  if (trustsBrowser) {
    const token = newToken();
    const expiresAt = fromNow(ctx.clock, limits.trustedBrowserDays, 'days');
    await ctx.db
      .insertInto('trustedBrowsers')
      .values({ tokenHash: hashToken(token), personId: ctx.actor.id, expiresAt })
      .execute();
    browser.setCookie(trustedBrowserCookie, token, expiresAt);
  }
  return { csrfToken: csrfTokenFor(await changeSession(ctx, browser, { isVerified: true })) };
}
