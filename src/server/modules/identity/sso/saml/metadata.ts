import { X509Certificate } from 'node:crypto';
import type { Context } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { escapeHtml } from '#platform/rich-text.ts';
import { ownAddresses } from '../addresses.ts';
import type { StoredProvider } from '../tables.ts';
import { below, parseXml, type XmlElement } from './xml.ts';

export interface SamlMetadata {
  protocol: 'saml';
  /** The provider's entity id. */
  issuer: string;
  signOnUrl: string;
  signOnBinding: 'redirect' | 'post';
  wantsSignedRequests: boolean;
  /** Where logout requests and logout responses go, by redirect. */
  logout: { requestUrl: string; responseUrl: string } | null;
  /** Any of them may sign, so that a provider can bring in a new one before it drops the old. */
  certificates: { pem: string; subject: string; fingerprint: string; expiresAt: string }[];
}

const saml2 = 'urn:oasis:names:tc:SAML:2.0';
const bindings = {
  redirect: `${saml2}:bindings:HTTP-Redirect`,
  post: `${saml2}:bindings:HTTP-POST`,
};

const entitiesIn = (element: XmlElement): XmlElement[] =>
  element.name === 'EntityDescriptor' ? [element] : element.children.flatMap(entitiesIn);

function webAddress(text = ''): string | undefined {
  return /^https?:$/.test(URL.parse(text)?.protocol ?? '') ? text.trim() : undefined;
}

export async function readSamlMetadata(xml: string): Promise<SamlMetadata> {
  const providers = entitiesIn(await parseXml(xml)).flatMap((entity) =>
    below(entity, 'IDPSSODescriptor')
      .filter(({ attributes }) =>
        attributes.protocolSupportEnumeration?.includes(`${saml2}:protocol`),
      )
      .map((role) => ({ issuer: entity.attributes.entityID, role })),
  );
  if (providers.length > 1) throw new Problem('metadataManyProviders');
  const { issuer, role } = providers[0] ?? {};
  if (!issuer || !role) throw new Problem('metadataNoProvider');

  const service = (name: string, binding: keyof typeof bindings) =>
    below(role, name).find(({ attributes }) => attributes.Binding === bindings[binding])
      ?.attributes;
  const redirectUrl = webAddress(service('SingleSignOnService', 'redirect')?.Location);
  const signOnUrl = redirectUrl ?? webAddress(service('SingleSignOnService', 'post')?.Location);
  if (!signOnUrl) throw new Problem('metadataNoSignOn');

  const certificates = below(role, 'KeyDescriptor')
    .filter(({ attributes }) => attributes.use !== 'encryption')
    .flatMap((key) => below(key, 'KeyInfo', 'X509Data', 'X509Certificate'))
    .flatMap(({ text }) => readCertificate(text));
  if (certificates.length === 0) throw new Problem('metadataNoCertificate');

  const logout = service('SingleLogoutService', 'redirect');
  const requestUrl = webAddress(logout?.Location);
  return {
    protocol: 'saml',
    issuer,
    signOnUrl,
    signOnBinding: redirectUrl ? 'redirect' : 'post',
    wantsSignedRequests: ['true', '1'].includes(role.attributes.WantAuthnRequestsSigned ?? ''),
    logout: requestUrl
      ? { requestUrl, responseUrl: webAddress(logout?.ResponseLocation) ?? requestUrl }
      : null,
    certificates: [...new Map(certificates.map((item) => [item.fingerprint, item])).values()],
  };
}

function readCertificate(base64: string): SamlMetadata['certificates'] {
  try {
    const certificate = new X509Certificate(Buffer.from(base64, 'base64'));
    return [
      {
        pem: certificate.toString(),
        subject: /^CN=(.*)$/m.exec(certificate.subject)?.[1] ?? '',
        fingerprint: certificate.fingerprint256,
        expiresAt: certificate.validToDate.toISOString(),
      },
    ];
  } catch {
    return [];
  }
}

/** Written here because the library's lists only one binding for logout, and asks for an address as the subject. */
export function ownMetadata(
  ctx: Context,
  { id, metadata, ownCertificate }: StoredProvider,
): string {
  if (!ownCertificate) throw new Problem('notFound');
  const { entityId, acs, logout } = ownAddresses(ctx, id).saml;
  const signsRequests = metadata?.protocol === 'saml' && metadata.wantsSignedRequests;
  const certificate = new X509Certificate(ownCertificate).raw.toString('base64');
  const key = `<ds:KeyInfo><ds:X509Data><ds:X509Certificate>${certificate}</ds:X509Certificate></ds:X509Data></ds:KeyInfo>`;

  return `<?xml version="1.0" encoding="UTF-8"?>
<EntityDescriptor xmlns="${saml2}:metadata" xmlns:ds="http://www.w3.org/2000/09/xmldsig#" entityID="${escapeHtml(entityId)}">
  <SPSSODescriptor protocolSupportEnumeration="${saml2}:protocol" AuthnRequestsSigned="${signsRequests}" WantAssertionsSigned="true">
    <KeyDescriptor use="signing">${key}</KeyDescriptor>
    <KeyDescriptor use="encryption">${key}<EncryptionMethod Algorithm="http://www.w3.org/2009/xmlenc11#aes256-gcm"/></KeyDescriptor>
    <SingleLogoutService Binding="${bindings.redirect}" Location="${escapeHtml(logout)}"/>
    <SingleLogoutService Binding="${bindings.post}" Location="${escapeHtml(logout)}"/>
    <AssertionConsumerService index="0" isDefault="true" Binding="${bindings.post}" Location="${escapeHtml(acs)}"/>
  </SPSSODescriptor>
</EntityDescriptor>
`;
}
