import type { Context } from '#platform/context.ts';
import { ownUrl } from '#platform/own-urls.ts';
import { paths } from '#rules/paths.ts';

export const signedOutPath = `${paths.signIn}?is_explicit_logout=true`;

/** Each provider has addresses of its own, so that one provider's answer cannot pass for another's. */
export function ownAddresses(ctx: Context, providerId: string) {
  const at = (name: string) => ownUrl(ctx, `/sso/${providerId}/${name}`).href;
  return {
    oidc: {
      redirect: at('callback'),
      signedOut: at('signed-out'),
      backChannelLogout: at('back-channel-logout'),
      frontChannelLogout: at('front-channel-logout'),
      start: at('start'),
    },
    saml: {
      metadata: at('metadata'),
      entityId: at('metadata'),
      acs: at('acs'),
      logout: at('logout'),
      start: at('start'),
    },
  };
}
