import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import Fastify, { LogController, type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { limits } from '#rules/limits.ts';
import type { Log } from '../log.ts';
import type { Route } from '../module.ts';
import { publicUrl } from '../own-urls.ts';
import { bindRoute } from './bind-route.ts';
import type { Gate } from './guard.ts';
import { pageDirectives, type PageSources } from './page-policy.ts';
import { bindProtocolRoute, type ProtocolRoute } from './protocol-route.ts';
import { sendProblem } from './send-problem.ts';
import { requestIds, watchTraffic, type Traffic } from './traffic.ts';
import { serveWebApp } from './web-app.ts';

interface ServerOptions extends Traffic {
  log: Log;
  gate: Gate;
  routes: readonly Route[];
  protocolRoutes: readonly ProtocolRoute[];
  webFolder: string;
  /** For the organisation that answers at this host name. */
  pageSourcesAt: (host: string) => Promise<PageSources[]>;
  /** Throws when requests cannot be served. */
  checkHealth: () => Promise<unknown>;
}

export async function createServer({
  config,
  line,
  metrics,
  log,
  gate,
  routes,
  protocolRoutes,
  webFolder,
  pageSourcesAt,
  checkHealth,
}: ServerOptions): Promise<FastifyInstance> {
  const loggerInstance: FastifyBaseLogger = log;
  const server = Fastify({
    loggerInstance,
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: requestIds(config),
    bodyLimit: limits.jsonBodyBytes,
    trustProxy: config.trustedProxies.length > 0 && config.trustedProxies,
    frameworkErrors: sendProblem,
  });

  watchTraffic(server, { config, line, metrics });
  await server.register(cookie);
  await server.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: pageDirectives },
    // Many courses open a window of their own, which has to find its opener.
    crossOriginOpenerPolicy: { policy: 'same-origin-allow-popups' },
    referrerPolicy: { policy: 'same-origin' },
    strictTransportSecurity: publicUrl(config).protocol === 'https:' && {
      includeSubDomains: false,
    },
  });
  server.setErrorHandler(sendProblem);

  server.addHook('onResponse', async (request, reply) => {
    // The route's pattern and not its address, which can hold what someone searched for.
    const route = request.routeOptions.url;
    const entry = {
      method: request.method,
      route,
      status: reply.statusCode,
      ms: Math.round(reply.elapsedTime),
    };
    request.log[/^\/(api|scim|sso|saml)\//.test(route ?? '') ? 'info' : 'debug'](entry, 'request');
  });

  await server.register(async (scope) => {
    acceptOnlyJson(scope);
    for (const route of routes) if (!route.endpoint.isUpload) bindRoute(scope, route, gate, config);
  });
  await server.register(async (scope) => {
    // The handler streams the body itself.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', (_request, _body, done) => done(null));
    for (const route of routes) if (route.endpoint.isUpload) bindRoute(scope, route, gate, config);
  });

  await server.register(async (scope) => {
    // Each protocol reads its own body.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, done) =>
      done(null, body),
    );
    for (const route of protocolRoutes) bindProtocolRoute(scope, route, gate, config);
  });

  server.get('/healthz', async () => {
    await checkHealth();
    return { status: 'ok' };
  });
  server.get('/healthz/live', async () => ({ status: 'ok' }));
  await serveWebApp(server, webFolder, pageSourcesAt);
  return server;
}

/** An empty body is allowed, because many clients name JSON as the type whether or not they send any. */
function acceptOnlyJson(scope: FastifyInstance) {
  const parse = scope.getDefaultJsonParser('error', 'error');
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, body, done) => {
      if (body === '') done(null);
      else void parse(request, body, done);
    },
  );
}
