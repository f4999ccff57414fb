import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { Problem } from '../problem.ts';
import { pagePolicy, type PageSources } from './page-policy.ts';

/** Serves the built browser application, whose router answers for every path that is not ours. */
export async function serveWebApp(
  server: FastifyInstance,
  folder: string,
  pageSourcesAt: (host: string) => Promise<PageSources[]>,
): Promise<void> {
  await server.register(fastifyStatic, {
    root: join(folder, 'assets'),
    prefix: '/assets/',
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
    suppressWarning: true,
  });

  // The service worker and the example extension. Their names never change, so a browser must ask each time.
  await server.register(fastifyStatic, {
    root: join(folder, 'i'),
    prefix: '/i/',
    decorateReply: false,
    cacheControl: false,
    suppressWarning: true,
    setHeaders: (reply) =>
      void reply.headers({ 'cache-control': 'no-cache', 'service-worker-allowed': '/' }),
  });

  server.setNotFoundHandler(async (request, reply) => {
    const isPage =
      ['GET', 'HEAD'].includes(request.method) && !/^\/(api|assets|i|scim)\//.test(request.url);
    if (!isPage) throw new Problem('notFound');
    // A certificate's page names its holder, and its link is often posted in public.
    if (/^\/verify\b/i.test(request.url)) reply.header('x-robots-tag', 'noindex');
    // Without the database the page is still sent, so that it can say what is wrong.
    const sources = await pageSourcesAt(request.hostname.toLowerCase()).catch((error: unknown) => {
      request.log.warn({ err: error }, 'could not read the sources of the page');
      return [];
    });
    return reply
      .code(200)
      .header('content-security-policy', pagePolicy(sources))
      .header('permissions-policy', 'unload=*')
      .header('cache-control', 'no-cache')
      .sendFile('index.html', folder, { cacheControl: false });
  });
}
