import { sql } from 'kysely';
import { fromKysely, PgBoss } from 'pg-boss';
import type { SavedJob } from './backup/jobs.ts';
import type { Context } from './context.ts';
import type { Database } from './db/database.ts';
import type { Db } from './db/kysely.ts';
import { inputRows } from './db/sql.ts';
import type { Log } from './log.ts';
import type { Metrics } from './metrics.ts';
import type { Job, Module } from './module.ts';

/** Queues a job for this organisation. Inside a transaction, the job exists only if that commits. */
export function enqueue<Data>(ctx: Context, job: Job<Data>, data: NoInfer<Data>): Promise<void> {
  return ctx.services.sendJob(ctx, job.name, data);
}

export const jobsOf = (modules: readonly Module[]): Job[] =>
  modules.flatMap((module) => [
    ...(module.jobs ?? []),
    ...(module.subscriptions ?? []).filter(({ inTransaction }) => !inTransaction),
  ]);

interface Envelope {
  /** Missing when the schedule sent it, for every organisation. */
  orgId?: number;
  data?: unknown;
  isSilent?: boolean;
}

/** The contexts to run a job in: one organisation's, or all. */
type Contexts = (orgId?: number) => Promise<Context[]>;

export interface JobQueue {
  send(ctx: Context, name: string, data: unknown): Promise<void>;
  /** Gives failed jobs one more attempt. */
  retry(ctx: Context, name: string, ids: string[]): Promise<void>;
  /** Queues the jobs of a backup. Those that had failed stay failed. */
  putBack(trx: Db, saved: SavedJob[]): Promise<void>;
  /** Starts running jobs and schedules in this process. */
  work(contexts: Contexts): Promise<void>;
  stop(): Promise<void>;
}

const wakeUp = 'job';
const lookEveryMs = 5000;
const heartbeatSeconds = 60;

export async function openJobQueue(
  database: Database,
  jobs: readonly Job[],
  { log, metrics, isWorker }: { log: Log; metrics?: Metrics; isWorker: boolean },
): Promise<JobQueue> {
  const boss = new PgBoss({
    db: { executeSql: (text, values) => database.execute(text, values) },
    backend: database.isEmbedded ? 'pglite' : 'postgres',
    supervise: isWorker,
    schedule: isWorker,
    registerInstance: isWorker,
  });
  boss.on('error', (err) => log.error({ err }, 'job queue error'));
  await boss.start();

  const existing = new Set((await boss.getQueues()).map(({ name }) => name));
  for (const { name } of jobs.filter((job) => !existing.has(job.name))) {
    // The heartbeat is what gets a job run again soon after its process dies.
    await boss.createQueue(name, {
      retryLimit: 5,
      retryDelay: 2,
      retryBackoff: true,
      heartbeatSeconds,
      expireInSeconds: 3600,
    });
  }
  // pg-boss looks a queue up on first use, on a connection of its own. Inside a transaction on the
  // embedded database that would wait for ever, so every queue is looked up now.
  for (const { name } of jobs) await boss.findJobs(name, { key: 'none' });

  const isListed = (name: string) => jobs.some((job) => job.name === name);

  async function send(ctx: Context, name: string, data: unknown) {
    if (!isListed(name)) throw new Error(`No module lists the job ${name}.`);
    await boss.send(name, { orgId: ctx.org.id, data, isSilent: ctx.isSilent } satisfies Envelope, {
      db: fromKysely(ctx.db),
    });
    await database.signals.send(ctx, wakeUp, name);
  }

  async function run(
    job: Job,
    jobId: string,
    { orgId, data, isSilent }: Envelope,
    contexts: Contexts,
  ) {
    for (const ctx of await contexts(orgId)) {
      const jobLog = ctx.log.child({ job: job.name, jobId });
      const start = performance.now();
      try {
        if (orgId === undefined) {
          await send(ctx, job.name, undefined);
          continue;
        }
        await job.run({ ...ctx, isSilent, log: jobLog }, data);
        metrics?.noteJob(job.name, 'done', performance.now() - start);
      } catch (err) {
        metrics?.noteJob(job.name, 'failed', performance.now() - start);
        jobLog.error({ err }, 'job failed');
        throw err;
      }
    }
  }

  const workerIds = new Map<string, string>();
  let timer: NodeJS.Timeout | undefined;
  function wake(name = '') {
    const workerId = workerIds.get(name);
    if (workerId) boss.notifyWorker(workerId);
  }

  /** Counts an attempt as failed, and so queues the next, once its process is known to be dead. */
  async function releaseOrphans(silentSeconds: number) {
    const { rows } = await database.execute(
      `select name, id from pgboss.job where state = 'active' and heartbeat_on <= now() - $1 * interval '1 second'`,
      [silentSeconds],
    );
    for (const { name, id } of rows)
      await boss.fail(String(name), String(id), { message: 'Its process stopped.' });
  }

  /** Retries and scheduled runs send no signal. One query finds them all, where pg-boss would ask for each queue. */
  async function wakeThoseDue() {
    // pg-boss would notice up to two minutes later.
    if (!database.isEmbedded) await releaseOrphans(heartbeatSeconds);
    const { rows } = await database.execute(
      `select distinct name from pgboss.job where state < 'active' and not blocked and start_after <= now()`,
    );
    for (const { name } of rows) wake(String(name));
  }

  return {
    send,

    async retry(ctx, name, ids) {
      // A later release may have dropped the job.
      if (!isListed(name)) return;
      await boss.retry(name, ids, { db: fromKysely(ctx.db) });
      await database.signals.send(ctx, wakeUp, name);
    },

    async putBack(trx, saved) {
      for (const [name, named] of Map.groupBy(saved, (job) => job.name)) {
        const inserts = named.map(({ id, data, startAfter }) => ({
          id,
          data,
          startAfter: new Date(startAfter),
        }));
        if (isListed(name)) await boss.insert(name, inserts, { db: fromKysely(trx) });
        else log.warn({ job: name }, 'this release has no such job, so it is left out');
      }
      const failed = saved.flatMap(({ id, failure }) => (failure ? [{ id, ...failure }] : []));
      await sql`
        update pgboss.job
        set state = 'failed', completed_on = input.at, started_on = input.at, retry_count = input.retries, retry_limit = input.retries, output = input.output
        from ${inputRows(failed, { id: 'uuid', at: 'timestamptz', retries: 'int', output: 'jsonb' })}
        where job.id = input.id`.execute(trx);
    },

    async work(contexts) {
      // No other process can have the embedded database open.
      if (database.isEmbedded) await releaseOrphans(0);
      database.signals.on(wakeUp, wake);
      for (const job of jobs) {
        const options = { pollingIntervalSeconds: 300, batchSize: 1, burstWhenBatchFull: true };
        const workerId = await boss.work<Envelope>(job.name, options, async (batch) => {
          for (const { id, data } of batch) await run(job, id, data, contexts);
          wake(job.name);
        });
        workerIds.set(job.name, workerId);
        if (job.schedule) await boss.schedule(job.name, job.schedule, {});
      }
      timer = setInterval(
        () => void wakeThoseDue().catch((err: unknown) => log.error({ err }, 'job queue error')),
        lookEveryMs,
      );
    },

    stop() {
      clearInterval(timer);
      return boss.stop({ graceful: true, timeout: 15_000, close: false });
    },
  };
}
