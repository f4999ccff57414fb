import { createHash } from 'node:crypto';
import type { ProtocolRoute } from '#platform/http/protocol-route.ts';
import { found, Problem } from '#platform/problem.ts';
import { escapeHtml } from '#platform/rich-text.ts';
import { toSignInPage } from '../provider-route.ts';
import { findProvider } from '../read-providers.ts';
import { samlMetadataOf } from './client.ts';

const forwarded = ['SAMLRequest', 'RelayState', 'SigAlg', 'Signature'];
const script = 'document.forms[0].submit()';
// There is no `form-action`: browsers also apply it to the redirects that follow, and those are the provider's affair.
const policy = `default-src 'none'; script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'; base-uri 'none'; frame-ancestors 'none'`;

/** Carries a ready-made request to a provider's sign-on address, and to no other. */
export const forwardRequest: ProtocolRoute = {
  method: 'GET',
  path: '/saml/auth/:id?',
  refuse: toSignInPage,

  async handle(ctx, { params, query }) {
    if (!params.id || !query.get('SAMLRequest')) {
      ctx.log.warn('Invalid SAML data provided for redirect');
      throw new Problem('samlRequestMissing');
    }
    const provider = found(await findProvider(ctx, params.id), 'ssoUnavailable');
    const { signOnUrl, signOnBinding } = samlMetadataOf(provider);
    const fields = [...query].filter(([name]) => forwarded.includes(name));

    if (signOnBinding === 'redirect') {
      const url = new URL(signOnUrl);
      for (const [name, value] of fields) url.searchParams.set(name, value);
      return { redirect: url.href };
    }

    const inputs = fields.map(
      ([name, value]) => `<input type="hidden" name="${name}" value="${escapeHtml(value)}">`,
    );
    const name = escapeHtml(provider.name);
    return {
      type: 'text/html; charset=utf-8',
      headers: { 'content-security-policy': policy },
      body: `<!doctype html><title>${name}</title><form method="post" action="${escapeHtml(signOnUrl)}">${inputs.join('')}<noscript><button>${name}</button></noscript></form><script>${script}</script>`,
    };
  },
};
