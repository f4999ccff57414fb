import { once } from 'node:events';
import { createServer } from 'node:http';

/** A server of the test's own, on loopback. */
export async function startWebServer(handle, address = '127.0.0.1') {
  const server = createServer(handle).listen(0, address);
  await once(server, 'listening');
  const { port } = server.address();
  return {
    port,
    url: `http://${address}:${port}`,
    stop: () => {
      server.closeAllConnections();
      server.close();
    },
  };
}

export const formPage = (form: string) =>
  `<!doctype html><title>Provider</title><link rel="icon" href="data:,">${form}`;
