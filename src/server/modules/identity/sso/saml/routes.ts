import type { ProtocolRoute } from '#platform/http/protocol-route.ts';
import { Problem } from '#platform/problem.ts';
import { paths, safeReturnPath } from '#rules/paths.ts';
import { signedOutPath } from '../addresses.ts';
import { checkBrowser, claimAttempt, holdAnswer, takeAnswer } from '../attempts.ts';
import { browserRoute, providerRoute } from '../provider-route.ts';
import { failRoundTrip, finishRoundTrip } from '../round-trip.ts';
import { endRemoteSessions } from '../single-logout.ts';
import { readSamlAnswer } from './client.ts';
import { forwardRequest } from './forward.ts';
import { readLogoutRequest } from './logout.ts';
import { ownMetadata } from './metadata.ts';
import { peekAt } from './xml.ts';

const logoutRoute = (method: 'GET' | 'POST') =>
  browserRoute(method, 'logout', async (ctx, provider, { rawQuery, body }) => {
    const sent = method === 'GET' ? rawQuery : body;
    // The reply to a request of ours. The session has already ended, so nothing depends on what it says.
    if (new URLSearchParams(sent).has('SAMLResponse')) return signedOutPath;

    const request = await readLogoutRequest(
      ctx,
      provider,
      method === 'GET' ? 'redirect' : 'post',
      sent,
    );
    await endRemoteSessions(ctx, provider, request);
    return request.replyUrl;
  });

export const samlRoutes: ProtocolRoute[] = [
  forwardRequest,
  logoutRoute('GET'),
  logoutRoute('POST'),

  {
    ...providerRoute('GET', 'metadata', async (ctx, provider) => ({
      type: 'application/samlmetadata+xml',
      headers: { 'content-disposition': 'attachment; filename="trellis-metadata.xml"' },
      body: ownMetadata(ctx, provider),
    })),
    isForAnyAddress: true,
  },

  // A post from another site has no cookies. They come with the GET that it is redirected to.
  browserRoute('POST', 'acs', async (ctx, provider, { body }) => {
    const form = new URLSearchParams(body);
    const [response, relayState] = [form.get('SAMLResponse') ?? '', form.get('RelayState') ?? ''];
    const unverified = await peekAt(response, 'post');
    const answered = unverified?.attributes.InResponseTo;
    const state = answered || relayState;

    const attempt = await claimAttempt(ctx, provider, state);
    if (!attempt) {
      if (!unverified) throw new Problem('ssoAnswerInvalid');
      if (answered) throw new Problem('ssoExpired');
      // An answer that nobody asked for cannot be tied to this browser, so the provider is asked afresh.
      return paths.startSso(provider.id, safeReturnPath(relayState));
    }

    try {
      const ticket = await holdAnswer(
        ctx,
        attempt,
        await readSamlAnswer(ctx, provider, response, state),
      );
      return `/sso/${provider.id}/finish?${new URLSearchParams({ ticket })}`;
    } catch (error) {
      return failRoundTrip(ctx, attempt, error);
    }
  }),

  browserRoute('GET', 'finish', async (ctx, provider, { query }, browser) => {
    const { attempt, identity } = await takeAnswer(ctx, provider, query.get('ticket') ?? '');
    try {
      checkBrowser(attempt, browser);
      return await finishRoundTrip(ctx, provider, attempt, identity, browser);
    } catch (error) {
      return failRoundTrip(ctx, attempt, error);
    }
  }),
];
