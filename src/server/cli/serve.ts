import cluster from 'node:cluster';
import type { FastifyInstance } from 'fastify';
import { readConfig } from '#platform/config.ts';
import { publicUrl } from '#platform/own-urls.ts';
import { startDailyBackups } from '../app/backup/daily.ts';
import { createContentOrigin } from '../app/content-origin.ts';
import { createHttpServer } from '../app/http.ts';
import type { Installation } from '../app/installation.ts';
import { loadSampleOrganisation } from '../app/load-sample.ts';
import { createWelcomeLink } from '../app/welcome.ts';
import { openBackupDoor } from './backup-door.ts';
import { listen } from './listen.ts';
import { openMonitor } from './monitor.ts';
import { withInstallation } from './open.ts';
import { whenAskedToStop } from './stopping.ts';
import { print, tell } from './terminal.ts';

const graceMs = 10_000;

/** One server process: the only one, or one of those that `supervise` keeps. */
export async function serve({ demo = false, jobs = true }): Promise<void> {
  const stopRequested = whenAskedToStop();
  const place = process.env.TRELLIS_PROCESS;
  const supervised = place ? cluster.worker : undefined;
  const isFirst = place !== 'further';

  try {
    const config = readConfig(process.env);
    if (!jobs && !config.databaseUrl)
      throw new Error(
        '--no-jobs needs PostgreSQL, since no worker can share the embedded database.',
      );
    if (!jobs) config.media.mayStartServer = false;

    const beforeJobs = demo && isFirst ? addSample : undefined;
    await withInstallation({ config, runsJobs: jobs, beforeJobs }, async (installation) => {
      if (supervised) await shareMetrics(installation);

      await using running = new AsyncDisposableStack();
      if (!supervised) running.defer(await openMonitor(config, installation));
      if (installation.database.isEmbedded) {
        running.defer(await openBackupDoor(installation));
        running.defer(startDailyBackups(installation));
      }
      const application = await createHttpServer(installation);
      const content = await createContentOrigin(installation);
      running.defer(() => drain([application, content]));
      await listen(config, application, content);

      const greeting = isFirst ? await greet(installation) : '';
      if (supervised) supervised.send({ greeting });
      else print(greeting);
      installation.log.info({ signal: await stopRequested }, 'shutting down');
    });
  } finally {
    // The channel to the supervisor would keep this process alive.
    supervised?.disconnect();
  }
}

async function shareMetrics({ metrics }: Installation): Promise<void> {
  if (!metrics) return;
  const { AggregatorRegistry } = await import('prom-client');
  AggregatorRegistry.setRegistries(metrics.registry);
  // oxlint-disable-next-line no-new -- Making one is what has this process answer the supervisor.
  new AggregatorRegistry();
}

/** Takes no new requests, and lets those that are under way finish. */
async function drain(servers: FastifyInstance[]): Promise<void> {
  // A connection that is kept alive after its last answer would otherwise be waited for.
  const sweep = setInterval(() => {
    for (const { server } of servers) server.closeIdleConnections();
  }, 100);
  const cutOff = setTimeout(() => {
    for (const { server } of servers) server.closeAllConnections();
  }, graceMs);
  await Promise.all(servers.map((server) => server.close()));
  clearInterval(sweep);
  clearTimeout(cutOff);
}

async function greet(installation: Installation): Promise<string> {
  const organisations = await installation.organisations();
  if (organisations.some(({ isSample }) => isSample))
    tell(
      'Anyone who can reach the sample organisation can sign in to it. Keep real data out of it.',
    );

  const greeting = `Trellis is running at ${publicUrl(installation.services.config).origin}`;
  return organisations.length > 0
    ? greeting
    : `${greeting}\nThis installation is empty. Set it up with this one-time link:\n${await createWelcomeLink(installation)}`;
}

async function addSample(installation: Installation): Promise<void> {
  const organisations = await installation.organisations();
  if (organisations.length === 0) {
    tell('Loading the sample organisation ...');
    await loadSampleOrganisation(installation);
  } else if (!organisations.some(({ isSample }) => isSample)) {
    tell(
      'This installation is not empty, so --demo adds nothing. Set DATA_DIR to a new folder to see the sample.',
    );
  }
}
