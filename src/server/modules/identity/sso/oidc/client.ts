import * as oidc from 'openid-client';
import type { Context } from '#platform/context.ts';
import { fetchOutside } from '#platform/outgoing/fetch.ts';
import { errorCode, errorMessage, Problem } from '#platform/problem.ts';
import { hashToken } from '#platform/tokens.ts';
import { limits } from '#rules/limits.ts';
import { ownAddresses } from '../addresses.ts';
import { toClaims, type Identity } from '../claims.ts';
import { refusal, tidy } from '../refusal.ts';
import type { StoredProvider } from '../tables.ts';

export function oidcMetadataOf({ metadata }: StoredProvider) {
  if (metadata?.protocol !== 'oidc') throw new Problem('ssoUnavailable');
  return metadata;
}

function clientFor(ctx: Context, provider: StoredProvider): oidc.Configuration {
  const metadata = oidcMetadataOf(provider);
  const secret = ctx.services.secrets.open(provider.sealedSecret ?? '');
  // Providers disagree on how a secret is escaped in a Basic header.
  const takesPost = metadata.token_endpoint_auth_methods_supported?.includes('client_secret_post');
  const client = new oidc.Configuration(
    metadata,
    provider.clientId,
    { [oidc.clockTolerance]: limits.ssoClockSkewSeconds },
    takesPost ? oidc.ClientSecretPost(secret) : oidc.ClientSecretBasic(secret),
  );
  client[oidc.customFetch] = (url, { method, headers, body }) =>
    fetchOutside(ctx.services.config, url, {
      method,
      headers,
      body: body instanceof URLSearchParams ? body.toString() : undefined,
      redirect: 'manual',
    });
  // `fetchOutside` decides where plain HTTP is allowed.
  oidc.allowInsecureRequests(client);
  oidc.enableNonRepudiationChecks(client);
  return client;
}

/** They are about the token, and not about the person. */
const protocolClaims = new Set([
  'iss',
  'aud',
  'exp',
  'iat',
  'nbf',
  'jti',
  'nonce',
  'at_hash',
  'sid',
]);

const nonceFor = (secret: string) => hashToken(`nonce ${secret}`);

/** The attempt's secret is the PKCE verifier, so a code is of no use without the browser that asked for it. */
export async function oidcSignInUrl(
  ctx: Context,
  provider: StoredProvider,
  { state, secret, isAfresh }: { state: string; secret: string; isAfresh: boolean },
): Promise<string> {
  return oidc.buildAuthorizationUrl(clientFor(ctx, provider), {
    redirect_uri: ownAddresses(ctx, provider.id).oidc.redirect,
    scope: 'openid email profile',
    state,
    nonce: nonceFor(secret),
    code_challenge: await oidc.calculatePKCECodeChallenge(secret),
    code_challenge_method: 'S256',
    // With `max_age`, the provider must say when the person signed in.
    ...(isAfresh && { prompt: 'login', max_age: '0' }),
  }).href;
}

export async function readOidcAnswer(
  ctx: Context,
  provider: StoredProvider,
  query: URLSearchParams,
  secret: string,
): Promise<Identity> {
  const client = clientFor(ctx, provider);
  try {
    const tokens = await oidc.authorizationCodeGrant(
      client,
      new URL(`${ownAddresses(ctx, provider.id).oidc.redirect}?${query}`),
      {
        expectedState: query.get('state') ?? '',
        expectedNonce: nonceFor(secret),
        pkceCodeVerifier: secret,
      },
    );
    const token = tokens.claims();
    if (!token || !tokens.id_token) throw new Error('The answer has no ID token.');

    // Many providers keep the profile out of the ID token. With an address in hand, a sign-in can do without the rest.
    const profile = oidcMetadataOf(provider).userinfo_endpoint
      ? await oidc.fetchUserInfo(client, tokens.access_token, token.sub).catch((error: unknown) => {
          if (!token.email) throw error;
        })
      : undefined;
    const isSameAddress = !token.email || token.email === profile?.email;
    const claims = {
      ...profile,
      ...(!isSameAddress && { email_verified: undefined }),
      ...token,
    };

    return {
      claims: toClaims(claims).filter(({ name }) => !protocolClaims.has(name)),
      session: {
        remoteName: tidy(token.sub),
        remoteId: typeof token.sid === 'string' ? tidy(token.sid) : null,
        logoutHint: tokens.id_token,
      },
      authenticatedAt: token.auth_time ? token.auth_time * 1000 : null,
    };
  } catch (error) {
    throw explain(error);
  }
}

function explain(error: unknown): Problem {
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  if (cause instanceof Problem) return refusal('ssoUnreachable', cause.message);

  if (error instanceof oidc.AuthorizationResponseError || error instanceof oidc.ResponseBodyError) {
    const said = [error.error, error.error_description].filter(Boolean).join(': ');
    return refusal(
      /^(invalid|unauthorized)_client$/.test(error.error) ? 'ssoClientRefused' : 'ssoDenied',
      said,
    );
  }
  const message = errorMessage(cause);
  if (error instanceof oidc.WWWAuthenticateChallengeError)
    return refusal('ssoClientRefused', message);
  if (errorCode(error) === 'OAUTH_JWT_TIMESTAMP_CHECK_FAILED')
    return refusal('ssoClockOff', message);
  if (message.includes('"iss"')) return refusal('ssoWrongIssuer', message);
  return refusal(message.includes('"aud"') ? 'ssoWrongAudience' : 'ssoAnswerInvalid', message);
}

export function oidcSignOutUrl(
  ctx: Context,
  provider: StoredProvider,
  idToken: string,
): string | null {
  if (!oidcMetadataOf(provider).end_session_endpoint) return null;
  return oidc.buildEndSessionUrl(clientFor(ctx, provider), {
    id_token_hint: idToken,
    post_logout_redirect_uri: ownAddresses(ctx, provider.id).oidc.signedOut,
  }).href;
}
