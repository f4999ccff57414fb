import type { FastifyInstance } from 'fastify';
import type { Config } from '#platform/config.ts';
import { errorCode } from '#platform/problem.ts';

export const portError = (cause: unknown, host: string, port: number, setting: string) =>
  errorCode(cause) === 'EADDRINUSE'
    ? new Error(`Port ${port} on ${host} is in use. Set ${setting} to another one.`, { cause })
    : cause;

/** Returns the port, which the system chooses when it is given as 0. */
async function listenOn(server: FastifyInstance, host: string, port: number, setting: string) {
  const address = await server.listen({ host, port }).catch((cause: unknown) => {
    throw portError(cause, host, port, setting);
  });
  return Number(address.slice(address.lastIndexOf(':') + 1));
}

/** Opens both ports, and writes them into the settings. */
export async function listen(
  config: Config,
  application: FastifyInstance,
  content: FastifyInstance,
) {
  const { host, port, contentPort, contentUrl } = config;
  const open = (wanted: number) => listenOn(content, host, wanted, 'CONTENT_PORT');
  config.port = await listenOn(application, host, port, 'PORT');
  config.contentPort = await open(contentPort ?? (port === 0 ? 0 : (port + 1) % 65_536)).catch(
    (error: unknown) => {
      // Nothing names the port, so any will do. A second trial is often started on the next one.
      if (contentPort === undefined && contentUrl === undefined) return open(0);
      throw error;
    },
  );
}
