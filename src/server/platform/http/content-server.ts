import type { IncomingHttpHeaders } from 'node:http';
import fastifyStatic from '@fastify/static';
import Fastify, { LogController, type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import type { Context } from '../context.ts';
import { contentUrl } from '../own-urls.ts';
import { found, Problem } from '../problem.ts';
import type { Gate } from './guard.ts';
import { sendBytes, type Bytes } from './send-download.ts';
import { asProblem, isWorthLogging, sendProblem } from './send-problem.ts';
import { requestIds, watchTraffic, type Traffic } from './traffic.ts';

interface ContentRequest {
  params: Record<string, string | undefined>;
  headers: IncomingHttpHeaders;
  body: Buffer;
  /** A visitor's context in the organisation that the request's token names. */
  enter: (orgId: number) => Promise<Context>;
}

/** A route of the content origin, where uploaded pages run. It never looks at a cookie, so its own token must prove everything. */
export interface ContentRoute {
  method: 'GET' | 'POST';
  /** In Fastify's form. */
  path: `/${string}`;
  bodyLimit?: number;
  handle(
    request: ContentRequest,
  ): Promise<{ json: unknown } | { bytes: Bytes; headers: Record<string, string> }>;
}

export const playerPath = '/player/';

interface Options extends Traffic {
  log: FastifyBaseLogger;
  routes: readonly ContentRoute[];
  playerFolder: string;
  contextFor: (orgId: number) => Promise<Context | undefined>;
  isAddressAllowed: Gate['isAddressAllowed'];
}

export async function createContentServer(options: Options): Promise<FastifyInstance> {
  const { config, log, routes, playerFolder, contextFor, isAddressAllowed } = options;
  const server = Fastify({
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: requestIds(config),
    trustProxy: config.trustedProxies.length > 0 && config.trustedProxies,
    frameworkErrors: sendProblem,
    routerOptions: { maxParamLength: 200 },
  });

  watchTraffic(server, options);
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) =>
    done(null, body),
  );
  server.addHook('onRequest', async (_request, reply) => {
    // An address here holds a token. Sites that a course embeds are told the origin alone, which video players insist on.
    reply.headers({
      'referrer-policy': 'strict-origin-when-cross-origin',
      'x-robots-tag': 'noindex',
    });
  });
  server.setErrorHandler((error, request, reply) => {
    if (!request.headers.accept?.includes('text/html')) return sendProblem(error, request, reply);
    const problem = asProblem(error);
    if (isWorthLogging(problem)) request.log.error({ err: error }, 'request failed');
    void reply.code(problem.status).type('text/plain; charset=utf-8').send(problem.message);
  });
  server.setNotFoundHandler(() => {
    throw new Problem('notFound');
  });

  await server.register(fastifyStatic, {
    root: playerFolder,
    prefix: playerPath,
    preCompressed: true,
    suppressWarning: true,
    cacheControl: false,
    setHeaders(reply, path) {
      const isPage = path.endsWith('.html');
      reply.header('cache-control', isPage ? 'no-cache' : 'max-age=31536000, immutable');
      // Courses save as they unload, which Chrome allows only if every frame above them does.
      if (isPage) reply.header('permissions-policy', 'unload=*');
    },
  });

  for (const route of routes) {
    server.route<{ Params: ContentRequest['params']; Body: Buffer | undefined }>({
      method: route.method === 'GET' ? ['GET', 'HEAD'] : route.method,
      url: route.path,
      bodyLimit: route.bodyLimit,
      async handler(request, reply) {
        async function enter(orgId: number) {
          const ctx = found(await contextFor(orgId));
          const isOwnHost = request.hostname.toLowerCase() === contentUrl(config, ctx.org).hostname;
          if (config.contentUrl?.includes('*') && !isOwnHost) throw new Problem('notFound');
          if (!(await isAddressAllowed(ctx, request.ip))) throw new Problem('addressNotAllowed');
          return ctx;
        }
        const { params, headers, body = Buffer.alloc(0) } = request;
        const answer = await route.handle({ params, headers, body, enter });
        if ('bytes' in answer) return sendBytes(request, reply, answer.bytes, answer.headers);
        return reply.header('cache-control', 'no-store').send(answer.json);
      },
    });
  }
  return server;
}
