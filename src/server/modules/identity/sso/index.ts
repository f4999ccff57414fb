import type { Job, Module } from '#platform/module.ts';
import { reloadProviders } from './connect-provider.ts';
import { oidcRoutes } from './oidc/routes.ts';
import { routes, startRoute } from './routes.ts';
import { samlRoutes } from './saml/routes.ts';

export { listOfferedProviders } from './read-providers.ts';
export { singleLogoutUrl } from './single-logout.ts';

const removeExpired: Job = {
  name: 'identity.remove-expired-sso',
  schedule: '43 * * * *',
  async run({ db, clock }) {
    for (const table of ['ssoAttempts', 'ssoSeenMessages', 'ssoTests'] as const)
      await db.deleteFrom(table).where('expiresAt', '<=', clock.now()).execute();
  },
};

export const sso = {
  routes,
  protocolRoutes: [startRoute, ...oidcRoutes, ...samlRoutes],
  jobs: [removeExpired, reloadProviders],
} satisfies Partial<Module>;
