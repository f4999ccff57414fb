import { onTestFinished } from 'vitest';
import { getMe } from '#contract/identity.ts';
import {
  connectProvider,
  createProvider,
  getProvider,
  testProvider,
  updateProvider,
} from '#contract/sso.ts';
import { paths } from '#rules/paths.ts';
import { startOidcProvider } from './oidc-provider.ts';
import { startSamlProvider } from './saml-provider.ts';

/** Enough of a browser to go to a provider and back: it follows redirects, sends forms, and keeps each site's cookies. */
export function browserAt(org, client = org.visitor()) {
  const origin = `http://${org.host}:3000`;
  const providerCookies = new Map();

  async function request(address, form?: Record<string, string>) {
    const url = new URL(address, origin);
    const isTrellis = url.origin === origin;
    const cookies = isTrellis ? client.cookies : providerCookies;
    const method = form ? 'POST' : 'GET';
    const body = form && new URLSearchParams(form).toString();
    const headers = {
      // A form that comes to Trellis is from another site, and so has no cookies.
      cookie: isTrellis && form ? '' : [...cookies].map((pair) => pair.join('=')).join('; '),
      ...(form && { 'content-type': 'application/x-www-form-urlencoded' }),
    };

    if (isTrellis) {
      const answer = await org.app.server.inject({
        method,
        url: url.pathname + url.search,
        headers: { ...headers, host: url.host },
        payload: body,
      });
      for (const { name, value } of answer.cookies) cookies.set(name, value);
      return { status: answer.statusCode, location: answer.headers.location, page: answer.body };
    }
    const answer = await fetch(url, { method, headers, body, redirect: 'manual' });
    for (const cookie of answer.headers.getSetCookie())
      cookies.set(.../^(.*?)=([^;]*)/.exec(cookie).slice(1));
    return {
      status: answer.status,
      location: answer.headers.get('location'),
      page: await answer.text(),
    };
  }

  /** Goes on until a page of the application or one with no form, or until the next request would match `stop`. */
  async function follow(address, form?, stop?: RegExp) {
    const url = new URL(address, origin);
    const isPage = url.origin === origin && !/^\/(sso|saml)\//.test(url.pathname);
    const here = url.href.replace(origin, '');
    if (isPage || stop?.test(here)) return { address: here, form };

    const { status, location, page } = await request(url, form);
    if (location) return follow(new URL(location, url), undefined, stop);
    if (status !== 200) throw new Error(`${here} answered ${status}: ${page}`);
    const action = /<form [^>]*action="(.*?)"/.exec(page)?.[1];
    if (!action) return { address: here };
    const fields = [...page.matchAll(/<input [^>]*name="(.*?)" value="(.*?)"/g)].map((match) =>
      match.slice(1),
    );
    return follow(new URL(action, url), Object.fromEntries(fields), stop);
  }

  /** The id of whoever is signed in, if anyone is. */
  async function personId() {
    const me = await client.send(getMe);
    return me.statusCode === 200 ? me.json().id : undefined;
  }

  /** The code of the problem that the sign-in page is to show, or else the address that was reached. */
  async function open(address, form?) {
    const end = (await follow(address, form)).address;
    return new URL(end, origin).searchParams.get('problem') ?? end;
  }
  return { ...client, request, follow, open, personId };
}

/** A provider that is running, set up in the organisation by its admin, and switched on. */
export async function withProvider(
  org,
  protocol: 'oidc' | 'saml',
  { name = protocol, signOnBinding = 'redirect' } = {},
) {
  const { config } = org.ctx.services;
  config.outgoingAllowedRanges = ['127.0.0.1'];
  const { id, addresses, version } = await org.admin.call(createProvider, { protocol, name });

  const logoutTokens: string[] = [];
  async function deliver(url, { body }) {
    const form = Object.fromEntries(new URLSearchParams(body));
    logoutTokens.push(form.logout_token);
    return new Response(null, { status: (await browserAt(org).request(url, form)).status });
  }
  const idp =
    protocol === 'oidc'
      ? await startOidcProvider(addresses, deliver)
      : await startSamlProvider(
          (await browserAt(org).request(addresses.metadata)).page,
          signOnBinding,
        );
  onTestFinished(() => {
    idp.stop();
    config.outgoingAllowedRanges = [];
  });

  const read = () => org.admin.call(getProvider, { id });
  const edit = async (changes, endpoint = updateProvider, client = org.admin) =>
    client.call(endpoint, { id, version: (await read()).version, ...changes });
  await org.admin.call(connectProvider, { id, version, ...idp.connection });
  await edit({ isEnabled: true });

  return {
    id,
    idp,
    addresses,
    logoutTokens,
    read,
    edit,
    start: paths.startSso(id),

    /** In a new browser. `outcome` is the person's id, or the code of the refusal. */
    async signIn(user = idp.user) {
      idp.user = user;
      const browser = browserAt(org);
      const end = await browser.open(paths.startSso(id));
      return { browser, outcome: (await browser.personId()) ?? end };
    },

    async test() {
      await browserAt(org, org.admin).open((await org.admin.call(testProvider, { id })).url);
      return (await read()).lastTest;
    },
  };
}
