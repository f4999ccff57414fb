import cluster, { type Worker } from 'node:cluster';
import { once } from 'node:events';
import { AggregatorRegistry } from 'prom-client';
import { z } from 'zod';
import type { Config } from '#platform/config.ts';
import { createLog } from '#platform/log.ts';
import { openMonitor } from './monitor.ts';
import { whenAskedToStop } from './stopping.ts';
import { print } from './terminal.ts';

const readyMessage = z.object({ greeting: z.string() });

const firstPauseMs = 250;
const longestPauseMs = 30_000;
/** Longer than requests and jobs are given together. */
const killAfterMs = 30_000;

/**
 * Keeps `config.processes` servers running on the same ports. It opens no database and loads none of the
 * application, so there is little in it that can fail. `program` is the script that each of them runs.
 */
export async function supervise(config: Config, program: string): Promise<void> {
  const log = createLog(config.logLevel ?? 'info');
  const stopRequested = whenAskedToStop();
  const running = new Set<Worker>();
  const ready = new Set<Worker>();
  let state: 'starting' | 'serving' | 'stopping' = 'starting';

  /** Resolves with the greeting once the process serves, or with nothing if it ends first. */
  function start(isFirst = false, pauseMs = firstPauseMs): Promise<string | undefined> {
    if (state === 'stopping') return Promise.resolve(undefined);
    const worker = cluster.fork({
      PROCESSES: String(config.processes),
      TRELLIS_PROCESS: isFirst ? 'first' : 'further',
    });
    running.add(worker);
    worker.on('error', (err) => log.warn({ err }, 'a server process cannot be reached'));

    return new Promise((resolve) => {
      worker.on('message', (message) => {
        const { data } = readyMessage.safeParse(message);
        if (!data) return;
        ready.add(worker);
        resolve(data.greeting);
      });
      worker.once('exit', (code, signal) => {
        running.delete(worker);
        const hasServed = ready.delete(worker);
        resolve(undefined);
        if (state === 'stopping' || (state === 'starting' && !hasServed)) return;
        log.error({ process: worker.process.pid, code, signal }, 'replacing a server process');
        const pause = hasServed ? firstPauseMs : Math.min(pauseMs * 2, longestPauseMs);
        // With every process down, this timer is all that keeps the supervisor alive.
        timers.add(setTimeout(() => void start(false, pause), pause));
      });
    });
  }
  const timers = new Set<NodeJS.Timeout>();

  async function startAll() {
    // Alone, so that a wrong setting is reported once, and only one process migrates or loads the sample.
    const greeting = await start(true);
    const others = greeting
      ? await Promise.all(Array.from({ length: config.processes - 1 }, () => start()))
      : [];
    if (state === 'stopping') return;
    if (!greeting || others.includes(undefined)) {
      // The process has said why.
      process.exitCode = 1;
      return;
    }
    state = 'serving';
    log.info({ processes: [...ready].map((worker) => worker.process.pid) }, 'serving');
    print(greeting);
    await stopRequested;
  }

  cluster.setupPrimary({ exec: program });
  const registry = new AggregatorRegistry();
  const closeMonitor = await openMonitor(config, {
    readMetrics: async () =>
      `${await registry.clusterMetrics()}\n# TYPE trellis_processes gauge\ntrellis_processes ${ready.size}\n`,
    async checkHealth() {
      if (ready.size === 0) throw new Error('No server process is ready.');
    },
  });

  await Promise.race([startAll(), stopRequested]);
  state = 'stopping';
  closeMonitor();
  for (const timer of timers) clearTimeout(timer);
  await Promise.all([...running].map(stop));
}

async function stop({ process: child }: Worker): Promise<void> {
  const ended = once(child, 'exit');
  const timer = setTimeout(() => child.kill('SIGKILL'), killAfterMs);
  child.kill('SIGTERM');
  await ended.finally(() => clearTimeout(timer));
}
