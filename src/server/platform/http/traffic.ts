import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { FastifyInstance } from 'fastify';
import type { Config } from '../config.ts';
import type { WaitingLine } from '../db/waiting-line.ts';
import type { Metrics } from '../metrics.ts';
import { Problem } from '../problem.ts';

export interface Traffic {
  config: Config;
  line: WaitingLine;
  metrics: Metrics | undefined;
}

/** A short line is not shed however slowly it moves: that is one long piece of work, and not too many callers. */
const shortestLineToShed = 100;

/** These need no database, or must answer whatever the load. */
const neverShed = /^\/(healthz|assets\/|i\/|player\/)/;

/** Behind a proxy, its id is kept, so that one search finds a request in both logs. */
export const requestIds =
  ({ trustedProxies }: Config) =>
  ({ headers }: IncomingMessage): string => {
    const given = trustedProxies.length > 0 && headers['x-request-id'];
    return typeof given === 'string' && /^[\w.:=-]{8,100}$/.test(given) ? given : randomUUID();
  };

/** Names each request in its response, counts it, and turns it away at once if it could only make a long wait longer. */
export function watchTraffic(server: FastifyInstance, { config, line, metrics }: Traffic): void {
  const isOverloaded = () =>
    config.shedAfterMs > 0 &&
    line.length() >= shortestLineToShed &&
    line.longestWaitMs() > config.shedAfterMs;

  server.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id);
    if (!isOverloaded() || neverShed.test(request.routeOptions.url ?? '')) return done();
    metrics?.noteShed();
    reply.header('retry-after', Math.ceil(config.shedAfterMs / 1000));
    return done(new Problem('overloaded'));
  });

  if (metrics)
    server.addHook('onResponse', ({ method, routeOptions }, reply, done) => {
      metrics.noteRequest(method, routeOptions.url ?? 'other', reply.statusCode, reply.elapsedTime);
      done();
    });
}
