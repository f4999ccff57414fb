import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Config } from '#platform/config.ts';
import { errorMessage } from '#platform/problem.ts';
import { portError } from './listen.ts';

interface Monitored {
  readMetrics(): Promise<string>;
  /** Throws when it cannot do its work. */
  checkHealth(): Promise<unknown>;
}

/** Serves metrics on a port of their own, which no proxy passes on by a slip. Returns the function that closes it. */
export async function openMonitor({ metrics }: Config, monitored: Monitored) {
  if (!metrics) return () => {};

  async function answer(path = ''): Promise<[status: number, body: string]> {
    if (path === '/metrics') return [200, await monitored.readMetrics()];
    if (path === '/healthz') await monitored.checkHealth();
    else if (path !== '/healthz/live') return [404, 'Ask for /metrics, /healthz or /healthz/live.'];
    return [200, 'ok'];
  }

  const server = createServer((request, response) => {
    const send = (status: number, body: string) =>
      response
        .writeHead(status, { 'content-type': 'text/plain; version=0.0.4; charset=utf-8' })
        .end(body);
    answer(request.url?.split('?')[0]).then(
      ([status, body]) => send(status, body),
      (error: unknown) => send(503, errorMessage(error)),
    );
  });
  await once(server.listen(metrics.port, metrics.host), 'listening').catch((cause: unknown) => {
    throw portError(cause, metrics.host, metrics.port, 'METRICS_PORT');
  });
  return () => server.close().closeAllConnections();
}
