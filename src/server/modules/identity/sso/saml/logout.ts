import { z } from 'zod';
import type { Context } from '#platform/context.ts';
import { errorMessage } from '#platform/problem.ts';
import { ownAddresses, signedOutPath } from '../addresses.ts';
import { isFirstSight, messageLifeMinutes } from '../attempts.ts';
import { refusal } from '../refusal.ts';
import type { StoredProvider } from '../tables.ts';
import { samlFor, samlMetadataOf } from './client.ts';
import { below, peekAt } from './xml.ts';

const logoutHint = z.object({
  nameID: z.string().default(''),
  nameIDFormat: z.string().default('urn:oasis:names:tc:SAML:1.1:nameid-format:unspecified'),
  nameQualifier: z.string().optional(),
  spNameQualifier: z.string().optional(),
  sessionIndex: z.string().optional(),
});

export async function samlSignOutUrl(
  ctx: Context,
  provider: StoredProvider,
  hint: string,
): Promise<string | null> {
  const { logout, issuer } = samlMetadataOf(provider);
  const subject = logoutHint.parse(JSON.parse(hint));
  if (!logout || !subject.nameID) return null;
  return samlFor(ctx, provider, { logoutUrl: logout.requestUrl }).getLogoutUrlAsync(
    { ...subject, issuer },
    '',
    {},
  );
}

/** Verifies a provider's signed request. Returns the sessions that it names, and where to take the reply. */
export async function readLogoutRequest(
  ctx: Context,
  provider: StoredProvider,
  binding: 'post' | 'redirect',
  sent: string,
) {
  const invalid = (cause: string) => refusal('ssoLogoutInvalid', cause);
  const { logout } = samlMetadataOf(provider);
  const fields = new URLSearchParams(sent);
  const SAMLRequest = fields.get('SAMLRequest') ?? '';
  const request = await peekAt(SAMLRequest, binding);
  if (request?.name !== 'LogoutRequest') throw invalid('This is not a logout request.');

  const saml = samlFor(ctx, provider, { logoutUrl: logout?.responseUrl });
  const { profile } = await (
    binding === 'post'
      ? saml.validatePostRequestAsync({ SAMLRequest })
      : saml.validateRedirectAsync(sent)
  ).catch((error: unknown) => {
    throw invalid(errorMessage(error));
  });
  if (!profile?.ID) throw invalid('The request has no id.');

  // Either form of signature covers the whole request, so the rest of it can now be trusted.
  const { Destination, IssueInstant = '' } = request.attributes;
  if (Destination !== ownAddresses(ctx, provider.id).saml.logout)
    throw invalid(`The request is meant for ${Destination}.`);
  // By the system's clock, as the library's own checks are.
  const isRecent = Math.abs(Date.now() - Date.parse(IssueInstant)) < messageLifeMinutes * 60_000;
  if (!isRecent || !(await isFirstSight(ctx, provider.id, profile.ID)))
    throw invalid('The request is old, or has already been used.');

  return {
    remoteName: profile.nameID,
    remoteIds: below(request, 'SessionIndex')
      .map(({ text }) => text.trim())
      .filter(Boolean),
    replyUrl: logout
      ? await saml.getLogoutResponseUrlAsync(profile, fields.get('RelayState') ?? '', {}, true)
      : signedOutPath,
  };
}
