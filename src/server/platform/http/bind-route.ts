import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { csvDownload, sendsJson, type Endpoint } from '#contract/endpoint.ts';
import { publicUrl, type Config } from '../config.ts';
import type { Context } from '../context.ts';
import type { Route } from '../module.ts';
import { Problem } from '../problem.ts';
import { eventStreams, type Watch } from './event-stream.ts';
import type { Exchange } from './exchange.ts';
import { admit, sessionCookie, type Gate } from './guard.ts';

export function bindRoute(server: FastifyInstance, route: Route, gate: Gate, config: Config): void {
  const { endpoint } = route;
  const contexts = new WeakMap<FastifyRequest, Context | undefined>();
  const { host: publicHost, protocol } = publicUrl(config);
  const openStream = endpoint.isLive && eventStreams(server);

  server.route({
    method: endpoint.method,
    url: endpoint.path.replaceAll(/\{(\w+)\}/g, ':$1'),
    // A HEAD request would run a whole export, and write its audit entry, to send nothing.
    exposeHeadRoute: false,

    async onRequest(request) {
      contexts.set(request, await admit(request, endpoint, gate, publicHost));
    },

    async handler(request, reply) {
      const watches: Watch[] = [];
      const exchange: Exchange = {
        ...exchangeFor(request, reply, protocol === 'https:' || request.protocol === 'https'),
        follow: (watch) => void watches.push(watch),
      };
      const result = await route.handle(
        contexts.get(request),
        inputOf(request, endpoint),
        exchange,
      );
      reply.code(endpoint.status ?? 200).header('cache-control', 'no-store');
      const [watch] = watches;
      if (openStream && watch && request.headers.accept?.includes('text/event-stream'))
        return openStream(reply, (send) => watch((value) => send(endpoint.output.parse(value))));

      // The schema drops whatever the contract does not promise.
      if (endpoint.output !== csvDownload) return endpoint.output.parse(result ?? {});

      const { fileName, content } = csvDownload.parse(result);
      reply.type('text/csv; charset=utf-8');
      reply.header(
        'content-disposition',
        `attachment; filename="${fileName.replaceAll(/[^\w.-]/g, '_')}"`,
      );
      return Readable.from(withByteOrderMark(content));
    },
  });
}

function inputOf(request: FastifyRequest, endpoint: Endpoint): unknown {
  const fields = sendsJson(endpoint) ? (request.body ?? {}) : request.query;
  if (typeof fields !== 'object' || Array.isArray(fields))
    throw new Problem('badRequest', { cause: 'the body must be a JSON object.' });
  const input = Object.assign({}, fields, request.params);
  // JSON.stringify escapes exactly these two: NUL, and half of a surrogate pair. PostgreSQL stores neither.
  if (/(?<!\\)(\\\\)*\\u(0000|d[89a-f])/.test(JSON.stringify(input)))
    throw new Problem('invalidCharacters');
  return input;
}

function exchangeFor(
  request: FastifyRequest,
  reply: FastifyReply,
  secure: boolean,
): Omit<Exchange, 'follow'> {
  const cookie = { path: '/', httpOnly: true, sameSite: 'lax', secure } as const;
  const length = request.headers['content-length'];
  return {
    address: request.ip,
    sessionToken: request.cookies[sessionCookie],
    // Refusing an upload part-way must leave the connection open, or the caller never hears why.
    upload: {
      content: { [Symbol.asyncIterator]: () => request.raw.iterator({ destroyOnReturn: false }) },
      declaredSize: length === undefined ? undefined : Number(length),
    },
    setSession: ({ token, expiresAt }) =>
      void reply.setCookie(sessionCookie, token, { ...cookie, expires: expiresAt }),
    clearSession: () => void reply.clearCookie(sessionCookie, cookie),
  };
}

/** Without the mark, Excel reads a CSV file in the machine's legacy encoding. */
async function* withByteOrderMark(content: AsyncIterable<string>) {
  yield '\uFEFF';
  yield* content;
}
