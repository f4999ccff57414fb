import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import {
  csvDownload,
  fileDownload,
  redirection,
  sendsJson,
  xlsxDownload,
  xlsxType,
  zipDownload,
  type Endpoint,
} from '#contract/endpoint.ts';
import type { Config } from '../config.ts';
import type { Context } from '../context.ts';
import type { Route } from '../module.ts';
import { Problem } from '../problem.ts';
import { eventStreams, type Watch } from './event-stream.ts';
import { browserOf, type Exchange } from './exchange.ts';
import { admit, type Gate } from './guard.ts';
import { sendDownload } from './send-download.ts';
import { uploadOf } from './upload.ts';

export function bindRoute(server: FastifyInstance, route: Route, gate: Gate, config: Config): void {
  const { endpoint } = route;
  const contexts = new WeakMap<FastifyRequest, Context | undefined>();

  const openStream = endpoint.isLive && eventStreams(server);

  server.route({
    method: endpoint.output === fileDownload ? ['GET', 'HEAD'] : endpoint.method,
    url: endpoint.path.replaceAll(/\{(\w+)\}/g, ':$1'),
    // A HEAD request would run a whole export, and write its audit entry, to send nothing.
    exposeHeadRoute: false,

    async onRequest(request) {
      contexts.set(request, await admit(request, endpoint, gate));
    },

    async handler(request, reply) {
      const watches: Watch[] = [];
      const exchange: Exchange = {
        ...browserOf(request, reply, config),
        upload: uploadOf(request),
        wantsPage: request.headers.accept?.includes('text/html') ?? false,
        whenGone() {
          const gone = new AbortController();
          reply.raw.once('close', () => gone.abort());
          return gone.signal;
        },
        follow: (watch) => void watches.push(watch),
      };
      const ctx = contexts.get(request);
      if (ctx?.actor.impersonatorId && endpoint.method !== 'GET')
        await gate.noteActing(ctx, endpoint);
      const result = await route.handle(ctx, inputOf(request, endpoint), exchange);
      reply.code(endpoint.status ?? 200).header('cache-control', 'no-store');
      const [watch] = watches;
      if (openStream && watch && request.headers.accept?.includes('text/event-stream'))
        return openStream(reply, (send) => watch((value) => send(endpoint.output.parse(value))));

      if (endpoint.output === fileDownload)
        return sendDownload(request, reply, fileDownload.parse(result));

      if (endpoint.output === redirection)
        return reply.redirect(redirection.parse(result).location, 303);

      const attach = (fileName: string, type: string) =>
        reply
          .type(type)
          .header(
            'content-disposition',
            `attachment; filename="${fileName.replaceAll(/[^\w.-]/g, '_')}"`,
          );
      if (endpoint.output === xlsxDownload || endpoint.output === zipDownload) {
        const { fileName, content } = xlsxDownload.parse(result);
        attach(fileName, endpoint.output === zipDownload ? 'application/zip' : xlsxType);
        return Readable.from(content);
      }

      // The schema drops whatever the contract does not promise.
      if (endpoint.output !== csvDownload) return endpoint.output.parse(result ?? {});

      const { fileName, content } = csvDownload.parse(result);
      attach(fileName, 'text/csv; charset=utf-8');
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

/** Without the mark, Excel reads a CSV file in the machine's legacy encoding. */
async function* withByteOrderMark(content: AsyncIterable<string>) {
  yield '\uFEFF';
  yield* content;
}
