import { getBootstrap, getOpenApi } from '#contract/installation.ts';
import { isFeatureOpen } from '#modules/appearance/api.ts';
import { isBehindPaywall } from '#modules/billing/api.ts';
import { findActor, isAddressAllowed, noteActing } from '#modules/identity/api.ts';
import { findTokenActor } from '#modules/provisioning/api.ts';
import type { Gate } from '#platform/http/guard.ts';
import { describeApi } from '#platform/http/openapi.ts';
import { installationRoute } from '#platform/http/route.ts';
import { createServer } from '#platform/http/server.ts';
import type { Module } from '#platform/module.ts';
import { bootstrap } from './bootstrap.ts';
import { organisationAt, visitorIn, type Installation } from './installation.ts';
import { organisationRoutes } from './organisations.ts';
import { version, webFolder } from './package-info.ts';
import { welcomeRoutes } from './welcome.ts';

export function createHttpServer(installation: Installation) {
  const { database, metrics, log, services } = installation;
  let openApi: Record<string, unknown> | undefined;

  const own: Module = {
    name: 'installation',
    routes: [
      ...welcomeRoutes(installation),
      ...organisationRoutes(installation),
      installationRoute(getBootstrap, (ctx, _, browser) => bootstrap(installation, ctx, browser)),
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
      return org && visitorIn(installation, org);
    },
    isAddressAllowed,
    actorFor: findActor,
    actorForToken: findTokenActor,
    isEnabled: isFeatureOpen,
    isBehindPaywall,
    noteActing,
  };

  return createServer({
    config: services.config,
    line: database.line,
    metrics,
    log,
    gate,
    routes: modules.flatMap(({ routes = [] }) => routes),
    protocolRoutes: modules.flatMap(({ protocolRoutes = [] }) => protocolRoutes),
    webFolder,
    async pageSourcesAt(host) {
      const ctx = await gate.contextFor(host);
      return ctx
        ? Promise.all(modules.map(async (module) => (await module.pageSources?.(ctx)) ?? {}))
        : [];
    },
    checkHealth: () => installation.checkHealth(),
  });
}
