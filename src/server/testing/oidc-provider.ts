import { generateKeyPairSync } from 'node:crypto';
import { Provider } from 'oidc-provider';
import { formPage, startWebServer } from './web-server.ts';

const key = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({
  format: 'jwk',
});

/**
 * An OpenID provider with Trellis as its one client. It signs in whoever `user` is.
 * It answers at `localhost`, which to a browser is another site than Trellis at 127.0.0.1.
 */
export async function startOidcProvider(
  addresses,
  deliver = (url, request) => fetch(url, request),
) {
  const server = await startWebServer((request, response) =>
    request.url.startsWith('/interaction/')
      ? interact(request, response)
      : answer(request, response),
  );
  const issuer = `http://localhost:${server.port}`;
  const self = {
    user: { sub: 'u-1' } as Record<string, unknown>,
    isDenying: false,
    issuer,
    connection: {
      metadataUrl: issuer,
      clientId: 'trellis',
      clientSecret: 'a secret of the client',
    },
    stop: server.stop,
  };

  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: self.connection.clientId,
        client_secret: self.connection.clientSecret,
        redirect_uris: [addresses.redirect],
        post_logout_redirect_uris: [addresses.signedOut],
        backchannel_logout_uri: addresses.backChannelLogout,
        backchannel_logout_session_required: true,
      },
    ],
    jwks: { keys: [key] },
    cookies: { keys: ['cookie key'] },
    pkce: { required: () => true },
    claims: {
      email: ['email', 'email_verified'],
      profile: ['name', 'given_name', 'family_name', 'employee_id'],
    },
    findAccount: (_, accountId) => ({ accountId, claims: () => self.user }),
    ttl: Object.fromEntries(
      ['AccessToken', 'Grant', 'IdToken', 'Interaction', 'Session'].map((kind) => [kind, 3600]),
    ),
    // Its only call is the back-channel logout, to the Trellis of the test.
    fetch: (url, { method, headers, body }) => deliver(url, { method, headers, body }),
    features: {
      devInteractions: { enabled: false },
      backchannelLogout: { enabled: true },
      rpInitiatedLogout: {
        logoutSource(ctx, form) {
          const end =
            '<input type="hidden" name="logout" value="yes"><button>Sign out at the provider</button></form>';
          ctx.body = formPage(form.replace('</form>', end));
        },
        postLogoutSuccessSource: (ctx) => void (ctx.body = formPage('Signed out at the provider')),
      },
    },
  });
  const answer = provider.callback();

  async function interact(request, response) {
    if (request.method === 'GET') {
      response.setHeader('content-type', 'text/html');
      return response.end(
        formPage(
          `<form method="post" action="${request.url}"><button>Sign in at the provider</button></form>`,
        ),
      );
    }
    if (self.isDenying)
      return provider.interactionFinished(request, response, { error: 'access_denied' });
    const accountId = self.user.sub;
    const grant = new provider.Grant({ accountId, clientId: self.connection.clientId });
    grant.addOIDCScope('openid email profile');
    return provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  }

  return self;
}
