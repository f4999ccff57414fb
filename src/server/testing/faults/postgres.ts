import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePorts } from '../servers.ts';

const programs = [...(process.env.PATH ?? '').split(':'), '/usr/lib/postgresql/15/bin'].find(
  (folder) => existsSync(join(folder, 'initdb')),
);
export const hasPostgres = programs !== undefined;

const run = promisify(execFile);
/** PostgreSQL refuses to run as root. */
const isRoot = process.getuid?.() === 0;

/** A PostgreSQL server of the test's own, which it may stop and start. */
export async function startPostgres() {
  // Not in the run's scratch folder, which only its owner can enter.
  const folder = mkdtempSync(join(tmpdir(), 'trellis-postgres-'));
  if (isRoot) await run('chown', ['postgres', folder]);
  const [port] = await freePorts(1);

  function asOwner(program: string, ...args: string[]) {
    const command = [join(programs ?? '', program), ...args, '--pgdata', join(folder, 'data')];
    const [file, ...rest] = isRoot ? ['runuser', '-u', 'postgres', '--', ...command] : command;
    return run(file, rest, { cwd: folder });
  }
  const options = `-c listen_addresses=127.0.0.1 -c port=${port} -c unix_socket_directories='' -c fsync=off`;
  const start = () =>
    asOwner('pg_ctl', 'start', '--wait', '--log', join(folder, 'log'), '--options', options);
  /** `immediate` is a crash: connections are cut, and the next start recovers from the log. */
  const stop = (mode: 'fast' | 'immediate') => asOwner('pg_ctl', 'stop', '--wait', '--mode', mode);

  await asOwner(
    'initdb',
    '--username=trellis',
    '--auth=trust',
    '--encoding=UTF8',
    '--no-locale',
    '--no-sync',
  );
  await start();
  return {
    url: `postgres://trellis@127.0.0.1:${port}/postgres`,
    start,
    stop,
    async remove() {
      if (existsSync(join(folder, 'data/postmaster.pid'))) await stop('immediate');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
