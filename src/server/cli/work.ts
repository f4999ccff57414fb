import { readConfig } from '#platform/config.ts';
import { openMonitor } from './monitor.ts';
import { withInstallation } from './open.ts';
import { whenAskedToStop } from './stopping.ts';
import { print } from './terminal.ts';

/** Runs jobs and schedules, and serves no pages. */
export function work(): Promise<void> {
  const config = readConfig({ ...process.env, PROCESSES: '1' });
  if (!config.databaseUrl)
    throw new Error(
      'A separate worker needs PostgreSQL: set DATABASE_URL. With the embedded database, serve runs the jobs.',
    );
  config.media.mayStartServer = false;
  const stopRequested = whenAskedToStop();

  return withInstallation({ config, runsJobs: true }, async (installation) => {
    const closeMonitor = await openMonitor(config, installation);
    print('Trellis is running jobs.');
    installation.log.info({ signal: await stopRequested }, 'shutting down');
    closeMonitor();
  });
}
