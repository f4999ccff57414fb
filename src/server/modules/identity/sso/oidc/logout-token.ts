import { createRemoteJWKSet, customFetch, jwtVerify } from 'jose';
import { z } from 'zod';
import type { Context } from '#platform/context.ts';
import { fetchOutside } from '#platform/outgoing/fetch.ts';
import { errorMessage } from '#platform/problem.ts';
import { limits } from '#rules/limits.ts';
import { isFirstSight, messageLifeMinutes } from '../attempts.ts';
import { refusal } from '../refusal.ts';
import type { StoredProvider } from '../tables.ts';
import { oidcMetadataOf } from './client.ts';

/** The event, and the lack of a nonce, tell it from an ID token. */
const logoutClaims = z
  .object({
    jti: z.string(),
    sub: z.string().optional(),
    sid: z.string().optional(),
    nonce: z.never().optional(),
    events: z.object({ 'http://schemas.openid.net/event/backchannel-logout': z.object({}) }),
  })
  .refine(({ sub, sid }) => sub || sid, 'It names neither a subject nor a session.');

/** The sessions that a back-channel logout token names. */
export async function readLogoutToken(ctx: Context, provider: StoredProvider, token: string) {
  const { issuer, jwks_uri } = oidcMetadataOf(provider);
  const keys = createRemoteJWKSet(new URL(jwks_uri), {
    [customFetch]: (url) => fetchOutside(ctx.services.config, url),
  });
  const { jti, sub, sid } = await jwtVerify(token, keys, {
    issuer,
    audience: provider.clientId,
    maxTokenAge: messageLifeMinutes * 60,
    clockTolerance: limits.ssoClockSkewSeconds,
  })
    .then(({ payload }) => logoutClaims.parse(payload))
    .catch((error: unknown) => {
      throw refusal('ssoLogoutInvalid', errorMessage(error));
    });

  if (!(await isFirstSight(ctx, provider.id, jti)))
    throw refusal('ssoLogoutInvalid', 'The token has already been used.');
  return { remoteName: sub, remoteIds: sid ? [sid] : [] };
}
