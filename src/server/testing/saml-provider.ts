import { randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import samlify from 'samlify';
import { generate } from 'selfsigned';
import { formPage, startWebServer } from './web-server.ts';

// It asks for a schema validator, which would need Java. Signatures are still checked.
samlify.setSchemaValidator({ validate: async () => 'skipped' });

const { binding, format } = samlify.Constants.namespace;
const newKey = (value) =>
  generate([{ name: 'commonName', value }], { keySize: 2048, algorithm: 'sha256' });
const [first, second, stranger] = await Promise.all(
  ['First key', 'Second key', 'Stranger'].map(newKey),
);
const keys = { first, second, stranger };

/**
 * A SAML provider that knows Trellis from its metadata, and signs in whoever `user` is. `quirks` change its answers.
 * It answers at `localhost`, which to a browser is another site than Trellis at 127.0.0.1.
 */
export async function startSamlProvider(trellisMetadata: string, signOnBinding = 'redirect') {
  const server = await startWebServer((request, response) =>
    handle(request, response).catch((error) => response.writeHead(500).end(String(error))),
  );
  const url = `http://localhost:${server.port}`;

  const idp = (signingKeys = [keys[self.quirks.key ?? 'first']]) =>
    samlify.IdentityProvider({
      entityID: self.entityId,
      privateKey: signingKeys[0].private,
      signingCert: signingKeys.map(({ cert }) => cert),
      nameIDFormat: [format.persistent],
      wantAuthnRequestsSigned: true,
      wantLogoutRequestSigned: true,
      wantLogoutResponseSigned: true,
      isAssertionEncrypted: self.quirks.isEncrypted,
      singleSignOnService: [{ Binding: binding[signOnBinding], Location: `${url}/sign-on` }],
      singleLogoutService: [{ Binding: binding.redirect, Location: `${url}/logout` }],
    });
  const sp = () =>
    samlify.ServiceProvider({
      metadata: trellisMetadata
        .replace(/AuthnRequestsSigned="\w+"/, 'AuthnRequestsSigned="true"')
        .replace(
          'WantAssertionsSigned="true"',
          `WantAssertionsSigned="${self.quirks.signs !== 'response'}"`,
        ),
      wantLogoutRequestSigned: !self.quirks.isLogoutUnsigned,
    });

  const self = {
    user: { nameId: 'u-1' } as Record<string, string>,
    quirks: {} as Record<string, unknown>,
    entityId: `${url}/entity`,
    publishedKeys: ['first', 'second'],
    /** The logout messages that have come from Trellis and passed their checks. */
    logouts: [] as string[],
    url,
    connection: { metadataUrl: `${url}/metadata` },
    metadata: () => idp(self.publishedKeys.map((name) => keys[name])).getMetadata(),
    logoutRequest: (how, sessionIndex = `session-${self.user.nameId}`) =>
      idp().createLogoutRequest(sp(), how, { logoutNameID: self.user.nameId, sessionIndex }),
    stop: server.stop,
  };

  function responseXml(template, requestId) {
    const { nameId, ...attributes } = self.user;
    const at = (seconds) =>
      new Date(Date.now() + (seconds + (self.quirks.secondsAhead ?? 0)) * 1000).toISOString();
    const acs = sp().entityMeta.getAssertionConsumerService('post');
    const values = {
      ID: `_${randomUUID()}`,
      AssertionID: `_${randomUUID()}`,
      InResponseTo: requestId,
      Issuer: self.entityId,
      Destination: acs,
      SubjectRecipient: acs,
      Audience: sp().entityMeta.getEntityID(),
      StatusCode: samlify.Constants.StatusCode.Success,
      IssueInstant: at(0),
      ConditionsNotBefore: at(0),
      ConditionsNotOnOrAfter: at(300),
      SubjectConfirmationDataNotOnOrAfter: at(300),
      NameIDFormat: format.persistent,
      NameID: nameId,
      AuthnStatement: `<saml:AuthnStatement AuthnInstant="${at(0)}" SessionIndex="session-${nameId}"/>`,
      AttributeStatement: `<saml:AttributeStatement>${Object.entries(attributes)
        .map(
          ([name, value]) =>
            `<saml:Attribute Name="${name}"><saml:AttributeValue>${value}</saml:AttributeValue></saml:Attribute>`,
        )
        .join('')}</saml:AttributeStatement>`,
      ...self.quirks.values,
    };
    return template
      .replaceAll(/\{(\w+)\}/g, (_, name) => values[name])
      .replaceAll(' InResponseTo=""', '');
  }

  async function answerPage(requestId, relayState) {
    const { context, entityEndpoint } = await idp().createLoginResponse(
      sp(),
      {},
      'post',
      {},
      (template) => ({
        context: responseXml(template, requestId),
      }),
    );
    const xml = Buffer.from(context, 'base64').toString();
    const sent = Buffer.from(self.quirks.rewrite?.(xml) ?? xml).toString('base64');
    return formPage(
      `<form method="post" action="${entityEndpoint}"><input type="hidden" name="SAMLResponse" value="${sent}"><input type="hidden" name="RelayState" value="${relayState}"><button>Sign in at the provider</button></form>`,
    );
  }

  async function handle(request, response) {
    const { pathname, search, searchParams } = new URL(request.url, url);
    const message = {
      query: Object.fromEntries(searchParams),
      body: Object.fromEntries(new URLSearchParams(await text(request))),
      octetString: search.slice(1).replace(/&Signature=[^&]*/, ''),
    };
    const relayState = message.query.RelayState ?? message.body.RelayState ?? '';
    const show = (page) => response.writeHead(200, { 'content-type': 'text/html' }).end(page);

    if (pathname === '/metadata') return response.end(self.metadata());
    if (pathname === '/portal') return show(await answerPage('', relayState));
    if (pathname === '/sign-on') {
      const { extract } = await idp().parseLoginRequest(sp(), signOnBinding, message);
      return show(await answerPage(extract.request.id, relayState));
    }
    if (message.query.SAMLResponse) {
      await idp().parseLogoutResponse(sp(), 'redirect', message);
      self.logouts.push('response');
      return show(formPage('Signed out at the provider'));
    }
    const asked = await idp().parseLogoutRequest(sp(), 'redirect', message);
    self.logouts.push(`request for ${asked.extract.nameID}`);
    response
      .writeHead(302, { location: idp().createLogoutResponse(sp(), asked, 'redirect').context })
      .end();
  }

  return self;
}
