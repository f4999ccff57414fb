import type { ProtocolRoute } from '#platform/http/protocol-route.ts';
import { found } from '#platform/problem.ts';
import { signedOutPath } from '../addresses.ts';
import { claimAttempt, recoverSecret } from '../attempts.ts';
import { browserRoute, providerRoute } from '../provider-route.ts';
import { failRoundTrip, finishRoundTrip } from '../round-trip.ts';
import { endRemoteSessions } from '../single-logout.ts';
import { oidcMetadataOf, readOidcAnswer } from './client.ts';
import { readLogoutToken } from './logout-token.ts';

export const oidcRoutes: ProtocolRoute[] = [
  browserRoute('GET', 'callback', async (ctx, provider, { query }, browser) => {
    const state = query.get('state') ?? '';
    const attempt = found(await claimAttempt(ctx, provider, state), 'ssoExpired');
    try {
      const identity = await readOidcAnswer(
        ctx,
        provider,
        query,
        recoverSecret(attempt, browser, state),
      );
      return await finishRoundTrip(ctx, provider, attempt, identity, browser);
    } catch (error) {
      return failRoundTrip(ctx, attempt, error);
    }
  }),

  { method: 'GET', path: '/sso/:id/signed-out', handle: async () => ({ redirect: signedOutPath }) },

  {
    ...providerRoute('POST', 'back-channel-logout', async (ctx, provider, { body }) => {
      const token = new URLSearchParams(body).get('logout_token') ?? '';
      await endRemoteSessions(ctx, provider, await readLogoutToken(ctx, provider, token));
      return {};
    }),
    isForAnyAddress: true,
  },

  // Entra ID has only this form. It loads the address in a frame, and the session's id is all the proof there is.
  providerRoute('GET', 'front-channel-logout', async (ctx, provider, { query }) => {
    const { issuer } = oidcMetadataOf(provider);
    const sid = query.get('sid');
    if (sid && (query.get('iss') ?? issuer) === issuer)
      await endRemoteSessions(ctx, provider, { remoteIds: [sid] });
    return {
      type: 'text/html',
      headers: { 'content-security-policy': "default-src 'none'; frame-ancestors *" },
      body: '',
    };
  }),
];
