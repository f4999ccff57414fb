import { readConfig } from '#platform/config.ts';
import { openDatabase } from '#platform/db/database.ts';
import { createLog } from '#platform/log.ts';
import type { Module } from '#platform/module.ts';
import { createContentOrigin } from '../app/content-origin.ts';
import { createHttpServer } from '../app/http.ts';
import { openInstallation } from '../app/installation.ts';
import { modules } from '../app/modules.ts';
import { scratchDatabaseUrl, scratchFolder } from './scratch.ts';

export const startOfTest = '2025-03-03T09:00:00Z';

/** A whole installation on an empty database, with a clock that stands still. Scheduled jobs run only when called. */
export async function startApp(
  extraModules: Module[] = [],
  environment: Record<string, string> = {},
) {
  let now = new Date(startOfTest);
  const clock = { now: () => now, set: (instant: string) => void (now = new Date(instant)) };
  const config = readConfig({ DATA_DIR: scratchFolder(), ...environment });
  const log = createLog(process.env.LOG_LEVEL ?? 'error');
  const database = await openDatabase({ databaseUrl: await scratchDatabaseUrl() }, log);

  const unscheduled = modules.map((module) => ({
    ...module,
    jobs: module.jobs?.map((job) => ({ ...job, schedule: undefined })),
  }));
  const installation = await openInstallation({
    config,
    log,
    database,
    clock,
    runsJobs: true,
    modules: [...unscheduled, ...extraModules],
  });
  const server = await createHttpServer(installation);
  const content = await createContentOrigin(installation);

  async function stop() {
    await server.close();
    await content.close();
    await installation.stop();
    await database.close();
  }
  return { installation, server, content, database, clock, stop };
}

export type App = Awaited<ReturnType<typeof startApp>>;

let shared: Promise<App> | undefined;

/** The one installation that this worker's tests share. */
export const sharedApp = () => (shared ??= startApp());
