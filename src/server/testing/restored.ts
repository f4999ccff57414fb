import { readConfig } from '#platform/config.ts';
import { openDatabase } from '#platform/db/database.ts';
import { createLog } from '#platform/log.ts';
import { openBackup, restore, restoringName } from '../app/backup/restore.ts';
import { createHttpServer } from '../app/http.ts';
import { openInstallation } from '../app/installation.ts';
import { scratchDatabaseUrl, scratchFolder } from './scratch.ts';

/** An empty place to restore to: the database of this run, or else an embedded one in memory. */
export async function newTarget({ isEmbedded = false, now = new Date() } = {}) {
  const databaseUrl = isEmbedded ? undefined : await scratchDatabaseUrl();
  const config = readConfig({ DATA_DIR: scratchFolder(), DATABASE_URL: databaseUrl });
  const log = createLog('error');
  const database = await openDatabase({ databaseUrl, applicationName: restoringName }, log);
  const stack = new AsyncDisposableStack();
  stack.defer(() => database.close());
  const place = { config, log, database };

  return {
    ...place,
    restore: async (path: string) => restore(place, await openBackup(path, config)),
    /** Migrates it, and serves it without running jobs. */
    async open() {
      const installation = await openInstallation({
        ...place,
        clock: { now: () => now },
        runsJobs: false,
      });
      stack.defer(() => installation.stop());
      const server = await createHttpServer(installation);
      stack.defer(() => server.close());
      return { installation, server };
    },
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}
