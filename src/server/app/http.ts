import { sql } from 'kysely';
import { getBootstrap, getOpenApi } from '#contract/installation.ts';
import { findActor } from '#modules/identity/api.ts';
import { isFeatureEnabled } from '#modules/org/api.ts';
import type { Gate } from '#platform/http/guard.ts';
import { describeApi } from '#platform/http/openapi.ts';
import { installationRoute } from '#platform/http/route.ts';
import { createServer } from '#platform/http/server.ts';
import type { Module } from '#platform/module.ts';
import { bootstrap } from './bootstrap.ts';
import { organisationAt, type Installation } from './installation.ts';
import { version, webFolder } from './package-info.ts';
import { welcomeRoutes } from './welcome.ts';

export function createHttpServer(installation: Installation) {
  const { db, log, services } = installation;
  let openApi: Record<string, unknown> | undefined;

  const own: Module = {
    name: 'installation',
    routes: [
      ...welcomeRoutes(installation),
      installationRoute(getBootstrap, async (ctx, _, { sessionToken }) =>
        ctx
          ? bootstrap(ctx, sessionToken)
          : {
              isEmptyInstallation: (await installation.organisations()).length === 0,
              organisation: null,
              user: null,
            },
      ),
      installationRoute(getOpenApi, async () => {
        openApi ??= describeApi(
          version,
          modules.map(({ name, routes = [] }) => ({
            name,
            endpoints: routes.map(({ endpoint }) => endpoint),
          })),
        );
        return openApi;
      }),
    ],
  };
  const modules: Module[] = [own, ...services.modules];

  const gate: Gate = {
    async contextFor(host) {
      const org = organisationAt(await installation.organisations(), host);
      return org && { ...installation.contextFor(org), actor: { id: null, permissions: [] } };
    },
    actorFor: findActor,
    isEnabled: isFeatureEnabled,
  };

  return createServer({
    config: services.config,
    log,
    gate,
    routes: modules.flatMap(({ routes = [] }) => routes),
    webFolder,
    checkHealth: () => sql`select 1`.execute(db),
  });
}
