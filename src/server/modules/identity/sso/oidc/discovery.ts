import { z } from 'zod';
import type { Context } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { fetchMetadata } from '../fetch-metadata.ts';

const webAddress = z.url({ protocol: /^https?$/ }).refine((url) => !url.includes('\0'));
const names = z.array(z.string().regex(/^[\w:./+-]+$/)).optional();

const discoveryDocument = z.object({
  issuer: webAddress,
  authorization_endpoint: webAddress,
  token_endpoint: webAddress,
  jwks_uri: webAddress,
  userinfo_endpoint: webAddress.optional(),
  end_session_endpoint: webAddress.optional(),
  token_endpoint_auth_methods_supported: names,
  id_token_signing_alg_values_supported: names,
  authorization_response_iss_parameter_supported: z.boolean().optional(),
});

export type OidcMetadata = { protocol: 'oidc' } & z.output<typeof discoveryDocument>;

const withoutSlash = (text: string) => text.replace(/\/$/, '');

/** Takes an issuer, or the whole address of its discovery document. */
export async function discover(ctx: Context, address: string): Promise<OidcMetadata> {
  const url = new URL(address);
  const isIssuer = !url.pathname.includes('/.well-known/');
  if (isIssuer) url.pathname = `${withoutSlash(url.pathname)}/.well-known/openid-configuration`;

  const document = discoveryDocument.safeParse(parseJson(await fetchMetadata(ctx, url))).data;
  if (!document) throw new Problem('discoveryInvalid');
  const { issuer } = document;
  // Entra ID's addresses for any tenant have a placeholder in their issuer, and would let in every company.
  const isOther =
    isIssuer && withoutSlash(new URL(issuer).href) !== withoutSlash(new URL(address).href);
  if (isOther || issuer.includes('{')) throw new Problem('discoveryOtherIssuer', { issuer });
  return { ...document, protocol: 'oidc' };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
