import { sql, type Generated } from 'kysely';
import { grantDefaultPermissions, systemActor } from '#modules/people/api.ts';
import { systemClock, type Clock } from '#platform/clock.ts';
import type { Config } from '#platform/config.ts';
import { transaction, type Context, type Organisation, type Services } from '#platform/context.ts';
import { defineCache } from '#platform/db/cache.ts';
import type { Database } from '#platform/db/database.ts';
import type { Db } from '#platform/db/kysely.ts';
import { migrate } from '#platform/db/migrate.ts';
import { openFileStore } from '#platform/file-store/open.ts';
import { jobsOf, openJobQueue } from '#platform/jobs.ts';
import type { Log } from '#platform/log.ts';
import type { Metrics } from '#platform/metrics.ts';
import type { Module } from '#platform/module.ts';
import { openSecrets } from '#platform/secrets.ts';
import { installationMigrations } from '../migrations/installation.ts';
import { organisationMigrations } from '../migrations/organisation.ts';
import { modules as allModules } from './modules.ts';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    organisations: Omit<Organisation, 'id'> & { id: Generated<number>; createdAt: Date };
    welcomeTokens: { tokenHash: string; expiresAt: Date };
  }
}

/** One running copy of Trellis, on an up-to-date database. */
export interface Installation {
  /** The `public` schema. */
  db: Db;
  database: Database;
  /** Only with METRICS_PORT. */
  metrics: Metrics | undefined;
  clock: Clock;
  log: Log;
  services: Services;
  organisations(): Promise<Organisation[]>;
  /** A context that may do anything in the organisation. */
  contextFor(org: Organisation): Context;
  /** Throws unless the database answers. */
  checkHealth(): Promise<unknown>;
  /** In Prometheus's format. */
  readMetrics(): Promise<string>;
  /** Stops running jobs. The database is left open for whoever opened it. */
  stop(): Promise<void>;
}

interface Options {
  config: Config;
  log: Log;
  database: Database;
  /** Whether this process runs background jobs. A command only queues them. */
  runsJobs: boolean;
  clock?: Clock;
  modules?: Module[];
}

export const organisationsCache = defineCache<Organisation[]>('organisations');

export async function migrateOrganisation(ctx: Context): Promise<void> {
  await transaction(ctx, async (trx) => {
    await migrate(trx.db, organisationMigrations);
    await grantDefaultPermissions(trx);
  });
}

export async function openInstallation({
  config,
  log,
  database,
  runsJobs,
  clock = systemClock,
  modules = allModules,
}: Options): Promise<Installation> {
  const db = database.schema('public');
  await db.transaction().execute((trx) => migrate(trx, installationMigrations));

  const metrics = config.metrics && (await import('#platform/metrics.ts')).openMetrics(database);
  const secrets = await openSecrets(config);
  const store = await openFileStore(config);
  const queue = await openJobQueue(database, jobsOf(modules), { log, metrics, isWorker: runsJobs });
  const services: Services = {
    config,
    modules,
    signals: database.signals,
    isEmbedded: database.isEmbedded,
    store,
    secrets,
    sendJob: (ctx, name, data) => queue.send(ctx, name, data),
    retryJobs: (ctx, name, ids) => queue.retry(ctx, name, ids),
  };

  const organisations = () =>
    organisationsCache.get({ db, services }, 'all', () =>
      db
        .selectFrom('organisations')
        .select(['id', 'schema', 'host', 'parentId', 'isSample'])
        .orderBy('id')
        .execute(),
    );
  const contextFor = (org: Organisation): Context => ({
    org,
    actor: systemActor,
    db: database.schema(org.schema),
    clock,
    log: log.child({ org: org.id }),
    services,
  });

  try {
    for (const org of await organisations()) await migrateOrganisation(contextFor(org));
    if (runsJobs)
      await queue.work(async (orgId) =>
        (await organisations()).filter(({ id }) => id === (orgId ?? id)).map(contextFor),
      );
  } catch (error) {
    await queue.stop();
    throw error;
  }
  async function stop() {
    await queue.stop();
    for (const module of modules) await module.stop?.(services);
  }
  return {
    db,
    database,
    metrics,
    clock,
    log,
    services,
    organisations,
    contextFor,
    checkHealth: () => sql`select 1`.execute(db),
    readMetrics: async () => metrics?.registry.metrics() ?? '',
    stop,
  };
}

/** A context that may do nothing in the organisation, until the guard has found who is calling. */
export const visitorIn = (installation: Installation, org: Organisation): Context => ({
  ...installation.contextFor(org),
  actor: { id: null, permissions: [] },
});

/** The organisation with this host name. Any other host gets the one that has none, or a lone one. */
export function organisationAt(
  organisations: Organisation[],
  host: string | undefined,
): Organisation | undefined {
  if (organisations.length === 1) return organisations[0];
  return (
    organisations.find((org) => org.host === host) ?? organisations.find((org) => org.host === null)
  );
}
