import { publicUrl } from '#platform/config.ts';
import type { Context } from '#platform/context.ts';
import { paths } from '#rules/paths.ts';

export const signedOutPath = `${paths.signIn}?is_explicit_logout=true`;

export const ownUrl = (ctx: Context, path = '/') =>
  new URL(path, publicUrl(ctx.services.config, ctx.org.host));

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
