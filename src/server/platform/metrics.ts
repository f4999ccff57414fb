import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Database } from './db/database.ts';

const buckets = [0.005, 0.025, 0.1, 0.25, 1, 5, 30];

/** What one process counts. No label names an organisation or a person. */
export function openMetrics(database: Database) {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  const requests = new Histogram({
    name: 'trellis_http_request_duration_seconds',
    help: 'Requests, by the pattern of their route',
    labelNames: ['method', 'route', 'status'],
    buckets,
    registers,
  });
  const shed = new Counter({
    name: 'trellis_http_shed_total',
    help: 'Requests that were turned away with 503 because of load',
    registers,
  });
  const jobs = new Histogram({
    name: 'trellis_job_duration_seconds',
    help: 'Runs of background jobs',
    labelNames: ['name', 'outcome'],
    buckets,
    registers,
  });
  const lastBackup = new Gauge({
    name: 'trellis_daily_backup_timestamp_seconds',
    help: 'When the latest daily backup was made, or 0',
    aggregator: 'max',
    registers,
  });
  registry.registerMetric(
    new Gauge({
      name: 'trellis_database_waiting',
      help: 'Queries that are waiting for a connection',
      registers: [],
      collect() {
        this.set(database.line.length());
      },
    }),
  );
  registry.registerMetric(queueGauge(database));

  return {
    registry,
    noteRequest: (method: string, route: string, status: number, ms: number) =>
      requests.observe({ method, route, status }, ms / 1000),
    noteShed: () => shed.inc(),
    noteJob: (name: string, outcome: 'done' | 'failed', ms: number) =>
      jobs.observe({ name, outcome }, ms / 1000),
    noteBackup: (madeAt: Date) => lastBackup.set(madeAt.getTime() / 1000),
  };
}

export type Metrics = ReturnType<typeof openMetrics>;

/** It has no values while the database is down or behind, which is when the other metrics are wanted most. */
function queueGauge(database: Database) {
  async function count() {
    if (database.line.longestWaitMs() > 500) return [];
    const { rows } = await database.execute(
      `select case state when 'active' then 'running' when 'failed' then 'failed' else 'due' end as state, count(*)
      from pgboss.job where state in ('active', 'failed') or state < 'active' and start_after <= now() group by 1`,
    );
    return ['due', 'running', 'failed'].map((state) => ({
      state,
      jobs: Number(rows.find((row) => row.state === state)?.count ?? 0),
    }));
  }
  const nothingInTime = () =>
    new Promise<[]>((resolve) => void setTimeout(resolve, 2000, []).unref());

  return new Gauge({
    name: 'trellis_jobs',
    help: 'Jobs in the queue of the whole installation',
    labelNames: ['state'],
    aggregator: 'max',
    registers: [],
    async collect() {
      const counts = await Promise.race([count().catch(() => []), nothingInTime()]);
      this.reset();
      for (const { state, jobs } of counts) this.set({ state }, jobs);
    },
  });
}
