import * as contract from '#contract/identity.ts';
import type { Context } from '#platform/context.ts';
import type { Exchange } from '#platform/http/exchange.ts';
import { route } from '#platform/http/route.ts';
import { createPasswordLink, findLinkOwner, redeemPasswordLink } from './password-links.ts';
import { changePassword } from './passwords.ts';
import { endSession, getCurrentUser, startSession } from './sessions.ts';
import { checkCredentials } from './sign-in.ts';

async function signInAs(ctx: Context, personId: number, exchange: Exchange) {
  const session = await startSession(ctx, personId, exchange.address);
  exchange.setSession(session);
  return getCurrentUser(ctx, personId, session.token);
}

export const routes = [
  route(contract.signIn, async (ctx, { email, password }, exchange) =>
    signInAs(ctx, await checkCredentials(ctx, email, password, exchange.address), exchange),
  ),

  route(contract.signOut, async (ctx, _, exchange) => {
    await endSession(ctx, exchange.sessionToken ?? '');
    exchange.clearSession();
  }),

  route(contract.getMe, (ctx, _, { sessionToken = '' }) =>
    getCurrentUser(ctx, ctx.actor.id, sessionToken),
  ),
  route(contract.changePassword, (ctx, input, { sessionToken }) =>
    changePassword(ctx, input, sessionToken),
  ),
  route(contract.createPasswordLink, (ctx, { id }) => createPasswordLink(ctx, id)),

  route(contract.checkPasswordLink, async (ctx, { token }) => {
    const owner = await findLinkOwner(ctx, token);
    return {
      person: owner
        ? { firstName: owner.firstName, signInName: owner.email ?? owner.employeeId ?? '' }
        : null,
    };
  }),

  route(contract.redeemPasswordLink, async (ctx, { token, password }, exchange) =>
    signInAs(ctx, await redeemPasswordLink(ctx, token, password), exchange),
  ),
];
