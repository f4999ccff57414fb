import { once } from 'node:events';
import { createServer } from 'node:http';
import { test as base } from './test.ts';

export const test = base.extend({
  /** Starts a web server on loopback for the time of the test, and gives its origin. */
  async newSite({ browserName: _ }, use) {
    const servers = [];
    await use(async (handle) => {
      const server = createServer(handle).listen(0, '127.0.0.1');
      servers.push(server);
      await once(server, 'listening');
      return `http://127.0.0.1:${server.address().port}`;
    });
    for (const server of servers) server.close().closeAllConnections();
  },
});
