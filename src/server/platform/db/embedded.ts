import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { PGlite } from '@electric-sql/pglite';
import type { Log } from '../log.ts';
import { outageIn, Problem } from '../problem.ts';
import { waitForConnectionMs, type Connections } from './connections.ts';
import { lockDirectory } from './directory-lock.ts';
import { openSession } from './embedded-session.ts';

const vacuumEveryMs = 3_600_000;

/**
 * PGlite, in `dataDir` or else in memory. It is one session, so there is one `pg.Client`, lent to one
 * borrower at a time. `pg.Pool` cannot do that job: it crashes PGlite when queries fail concurrently.
 */
export async function openEmbedded(dataDir: string | undefined, log: Log): Promise<Connections> {
  if (dataDir) mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const unlock = dataDir ? lockDirectory(dataDir) : undefined;
  const folder = dataDir && (await createdFolder(dataDir));
  let session = await openSession(folder);
  const listeners: Parameters<Connections['listen']>[] = [];

  async function listen(...[channel, onMessage]: Parameters<Connections['listen']>) {
    session.client.on('notification', ({ payload = '' }) => onMessage(payload));
    await session.client.query(`listen ${channel}`);
  }

  /** Starts again from what is on the disk, as after a kill. */
  async function recover(from: string) {
    checkRoom(from);
    log.error({ err: session.crash }, 'the embedded database crashed, and is being opened again');
    const crashed = session;
    session = await openSession(from);
    await crashed.close();
    for (const listener of listeners) await listen(...listener);
    for (const [, , onGap] of listeners) onGap();
  }

  const turns = createTurns();

  const borrow: Connections['borrow'] = async () => {
    await turns.take();
    // PGlite answers without waiting on I/O, so a run of queries would otherwise starve sockets and timers.
    await nextTurn();
    if (session.crash && folder)
      await recover(folder).catch((cause: unknown) => {
        turns.pass();
        throw Object.assign(outageIn(cause) ?? new Problem('databaseUnavailable'), { cause });
      });
    const { client } = session;
    return {
      client,
      giveBack(isBroken) {
        if (session.crash || (!isBroken && client.getTransactionStatus() === 'I'))
          return turns.pass();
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

    async listen(...listener) {
      const loan = await borrow();
      listeners.push(listener);
      await listen(...listener).finally(() => loan.giveBack());
    },

    async close() {
      clearInterval(vacuum);
      await turns.take();
      await session.close();
      unlock?.();
    },
  };
}

/** Throws unless there is room for two files of PostgreSQL's log, which recovering may need. */
function checkRoom(folder: string): void {
  const path = join(folder, 'room.tmp');
  try {
    writeFileSync(path, Buffer.alloc(32 * 1024 * 1024));
  } finally {
    rmSync(path, { force: true });
  }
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
