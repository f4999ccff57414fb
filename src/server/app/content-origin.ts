import { isAddressAllowed } from '#modules/identity/api.ts';
import { createContentServer } from '#platform/http/content-server.ts';
import { visitorIn, type Installation } from './installation.ts';
import { playerFolder } from './package-info.ts';

/** The second server, on which uploaded courses run out of reach of the application. */
export function createContentOrigin(installation: Installation) {
  const { log, services, database, metrics } = installation;
  return createContentServer({
    config: services.config,
    line: database.line,
    metrics,
    log,
    routes: services.modules.flatMap(({ contentRoutes = [] }) => contentRoutes),
    playerFolder,
    isAddressAllowed,
    async contextFor(orgId) {
      const org = (await installation.organisations()).find(({ id }) => id === orgId);
      return org && visitorIn(installation, org);
    },
  });
}
