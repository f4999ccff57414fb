import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { PGlite } from '@electric-sql/pglite';
import { createPgConfig } from '@electric-sql/pglite/node-postgres';
import pg from 'pg';
import type { Log } from '../log.ts';
import { Problem } from '../problem.ts';
import { waitForConnectionMs, type Connections } from './connections.ts';
import { lockDirectory } from './directory-lock.ts';

const vacuumEveryMs = 3_600_000;

/**
 * PGlite, in `dataDir` or else in memory. It is one session, so there is one `pg.Client`, lent to one
 * borrower at a time. `pg.Pool` cannot do that job: it crashes PGlite when queries fail concurrently.
 */
export async function openEmbedded(dataDir: string | undefined, log: Log): Promise<Connections> {
  if (dataDir) mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const unlock = dataDir ? lockDirectory(dataDir) : undefined;
  const pglite = await PGlite.create(dataDir && (await createdFolder(dataDir)));
  const client = new pg.Client(createPgConfig(pglite));
  await client.connect();
  await client.query("set work_mem = '32MB'");

  const turns = createTurns();

  const borrow: Connections['borrow'] = async () => {
    await turns.take();
    // PGlite answers without waiting on I/O, so a run of queries would otherwise starve sockets and timers.
    await nextTurn();
    return {
      client,
      giveBack(isBroken) {
        if (!isBroken && client.getTransactionStatus() === 'I') return turns.pass();
        client
          .query('rollback')
          .catch((err: unknown) => log.error({ err }, 'rollback failed'))
          .finally(turns.pass);
      },
    };
  };

  async function execute(statement: string) {
    const loan = await borrow();
    await loan.client.query(statement).finally(() => loan.giveBack());
  }

  // PGlite has no autovacuum.
  const vacuum = setInterval(() => {
    execute('vacuum analyze').catch((err: unknown) => log.error({ err }, 'vacuum failed'));
  }, vacuumEveryMs).unref();

  return {
    borrow,

    async listen(channel, onMessage) {
      client.on('notification', ({ payload = '' }) => onMessage(payload));
      await execute(`listen ${channel}`);
    },

    async close() {
      clearInterval(vacuum);
      await turns.take();
      await pglite.close();
      unlock?.();
    },
  };
}

/** A new database is made beside its place and then moved in, so that an interrupted first start leaves no half of one. */
async function createdFolder(dataDir: string): Promise<string> {
  const folder = join(dataDir, 'database');
  if (!existsSync(folder)) {
    const unfinished = `${folder}.new`;
    rmSync(unfinished, { recursive: true, force: true });
    await (await PGlite.create(unfinished)).close();
    renameSync(unfinished, folder);
  }
  return folder;
}

/** A first-come queue for one thing, in which waiting times out. */
function createTurns() {
  const waiting = new Set<() => void>();
  let isTaken = false;

  const take = () =>
    new Promise<void>((resolve, reject) => {
      if (!isTaken) {
        isTaken = true;
        resolve();
        return;
      }
      const timer = setTimeout(() => {
        waiting.delete(start);
        reject(new Problem('databaseUnavailable'));
      }, waitForConnectionMs);
      const start = () => {
        clearTimeout(timer);
        resolve();
      };
      waiting.add(start);
    });

  const pass = () => {
    const [next] = waiting;
    isTaken = next !== undefined;
    if (!next) return;
    waiting.delete(next);
    next();
  };

  return { take, pass };
}
