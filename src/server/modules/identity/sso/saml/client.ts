import {
  SAML,
  SamlStatusError,
  ValidateInResponseTo,
  type SamlOptions,
} from '@node-saml/node-saml';
import { fromNow } from '#platform/clock.ts';
import type { Context } from '#platform/context.ts';
import { errorMessage, Problem } from '#platform/problem.ts';
import { limits } from '#rules/limits.ts';
import { ownAddresses } from '../addresses.ts';
import { isFirstSight, messageLifeMinutes } from '../attempts.ts';
import { toClaims, type Identity } from '../claims.ts';
import { refusal } from '../refusal.ts';
import type { StoredProvider } from '../tables.ts';
import { below, parseXml, peekAt } from './xml.ts';

export function samlMetadataOf({ metadata }: StoredProvider) {
  if (metadata?.protocol !== 'saml') throw new Problem('ssoUnavailable');
  return metadata;
}

/** The key with which Trellis signs for one provider, and to which that provider may encrypt. */
export async function newKeyPair(ctx: Context) {
  // It is large, and seldom needed.
  const { generate } = await import('selfsigned');
  const pair = await generate([{ name: 'commonName', value: 'Trellis' }], {
    keySize: 2048,
    algorithm: 'sha256',
    extensions: [{ name: 'basicConstraints', cA: false }],
    notBeforeDate: fromNow(ctx.clock, -1, 'days'),
    notAfterDate: fromNow(ctx.clock, 20 * 365, 'days'),
  });
  return { sealedSecret: ctx.services.secrets.seal(pair.private), ownCertificate: pair.cert };
}

export function samlFor(
  ctx: Context,
  provider: StoredProvider,
  options: Partial<SamlOptions> = {},
): SAML {
  const metadata = samlMetadataOf(provider);
  const own = ownAddresses(ctx, provider.id).saml;
  const privateKey = ctx.services.secrets.open(provider.sealedSecret ?? '');
  return new SAML({
    issuer: own.entityId,
    callbackUrl: own.acs,
    entryPoint: metadata.signOnUrl,
    idpIssuer: metadata.issuer,
    idpCert: metadata.certificates.map(({ pem }) => pem),
    privateKey,
    publicCert: provider.ownCertificate ?? undefined,
    decryptionPvk: privateKey,
    signatureAlgorithm: 'sha256',
    digestAlgorithm: 'sha256',
    // With both off, the library still insists on one of the two signatures.
    wantAssertionsSigned: false,
    wantAuthnResponseSigned: false,
    acceptedClockSkewMs: limits.ssoClockSkewSeconds * 1000,
    maxAssertionAgeMs: messageLifeMinutes * 60_000,
    // The provider chooses the form of the subject, and how people prove who they are.
    identifierFormat: null,
    disableRequestedAuthnContext: true,
    ...options,
  });
}

export async function samlSignInUrl(
  ctx: Context,
  provider: StoredProvider,
  { state, isAfresh }: { state: string; isAfresh: boolean },
): Promise<string> {
  const { signOnBinding, wantsSignedRequests } = samlMetadataOf(provider);
  const saml = samlFor(ctx, provider, {
    generateUniqueId: () => state,
    forceAuthn: isAfresh,
    skipRequestCompression: signOnBinding === 'post',
    ...(!wantsSignedRequests && { privateKey: undefined }),
  });
  if (signOnBinding === 'redirect') return saml.getAuthorizeUrlAsync(state, {});

  const message = await saml.getAuthorizeMessageAsync(state, {});
  return `/saml/auth/${provider.id}?${new URLSearchParams({ SAMLRequest: String(message.SAMLRequest), RelayState: state })}`;
}

/** Verifies the answer to the request whose id is `state`. The caller has claimed that attempt in the database. */
export async function readSamlAnswer(
  ctx: Context,
  provider: StoredProvider,
  SAMLResponse: string,
  state: string,
): Promise<Identity> {
  if (!(await peekAt(SAMLResponse, 'post')))
    throw refusal('ssoAnswerInvalid', 'The response is too large, or is not valid XML.');

  const isOurRequest = async (id: string | null) =>
    id === state ? new Date().toISOString() : null;
  const saml = samlFor(ctx, provider, {
    validateInResponseTo: ValidateInResponseTo.always,
    rejectReplayedAssertions: true,
    cacheProvider: {
      saveAsync: async () => null,
      getAsync: isOurRequest,
      removeAsync: isOurRequest,
      consumeAsync: isOurRequest,
      saveIfAbsentAsync: (key) => isFirstSight(ctx, provider.id, key),
    },
  });
  const { profile } = await saml
    .validatePostResponseAsync({ SAMLResponse })
    .catch((error: unknown) => {
      throw explain(error);
    });
  if (!profile?.getAssertionXml) throw refusal('ssoDenied', 'The response has no assertion.');
  const assertion = await parseXml(profile.getAssertionXml());
  checkRecipient(assertion, ownAddresses(ctx, provider.id).saml.acs);
  const [authentication] = below(assertion, 'AuthnStatement');

  const { nameID, nameIDFormat, nameQualifier, spNameQualifier, sessionIndex, attributes } =
    profile;
  // A transient name is new at each sign-in, so it says nothing of who this is.
  const isTransient = nameIDFormat?.endsWith(':transient');
  return {
    claims: toClaims({
      ...(typeof attributes === 'object' && attributes),
      NameID: isTransient ? undefined : nameID,
    }),
    session: {
      remoteName: nameID?.trim() ?? '',
      remoteId: sessionIndex ?? null,
      logoutHint: JSON.stringify({
        nameID,
        nameIDFormat,
        nameQualifier,
        spNameQualifier,
        sessionIndex,
      }),
    },
    authenticatedAt: Date.parse(authentication?.attributes.AuthnInstant ?? '') || null,
  };
}

/** The library only warns of this. */
function checkRecipient(signedAssertion: Awaited<ReturnType<typeof parseXml>>, acs: string) {
  const recipients = below(signedAssertion, 'Subject', 'SubjectConfirmation')
    .filter(({ attributes }) => attributes.Method === 'urn:oasis:names:tc:SAML:2.0:cm:bearer')
    .flatMap((confirmation) => below(confirmation, 'SubjectConfirmationData'))
    .map(({ attributes }) => attributes.Recipient);
  if (!recipients.includes(acs))
    throw refusal(
      'ssoWrongAudience',
      `Expected the recipient ${acs}. Received: ${recipients.join(', ')}`,
    );
}

/** Failures to decrypt and failures of a signature share one code, so that the code tells nothing of an encrypted text. */
function explain(error: unknown): Problem {
  const message = errorMessage(error);
  if (error instanceof SamlStatusError) return refusal('ssoDenied', message);
  if (/^(Unknown|Missing) SAML issuer/.test(message)) return refusal('ssoWrongIssuer', message);
  if (/^SAML assertion (audience mismatch|has no Audience)/.test(message))
    return refusal('ssoWrongAudience', message);
  if (/^(SAML assertion (expired|not yet valid)|No valid subject confirmation)/.test(message))
    return refusal('ssoClockOff', message);
  return refusal('ssoAnswerInvalid', message);
}
