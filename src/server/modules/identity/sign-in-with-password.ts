import { recordAudit } from '#modules/audit/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { actorName, holdersOf } from '#modules/people/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import type { Browser } from '#platform/http/exchange.ts';
import { found, Problem } from '#platform/problem.ts';
import { paths } from '#rules/paths.ts';
import { findChallenge, getCurrentUser } from './current-user.ts';
import { findActor } from './find-actor.ts';
import { isSsoForced, mayUsePassword } from './forced-sso.ts';
import { emergencySignIn } from './notices.ts';
import { signInBrowser } from './sessions.ts';

/** Signs in someone who has given, or just chosen, their password. Returns them, or the second step that is due. */
export async function signInWithPassword(visitor: Context, personId: number, browser: Browser) {
  if (!(await mayUsePassword(visitor, personId))) throw new Problem('ssoRequired');
  const { id, token } = await signInBrowser(visitor, personId, browser);
  const ctx = { ...visitor, actor: found(await findActor(visitor, token), 'wrongCredentials') };

  if (await isSsoForced(ctx)) {
    await transaction(ctx, async (trx) => {
      await recordAudit(trx, 'session.emergency', { personal: { address: browser.address } });
      await notify(trx, emergencySignIn, {
        key: id,
        to: holdersOf('MANAGE_SIGN_IN'),
        includesActor: true,
        params: { name: await actorName(trx) },
        path: paths.auditLog,
      });
    });
  }
  return (await findChallenge(ctx, token)) ?? getCurrentUser(ctx, token);
}
