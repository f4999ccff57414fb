import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { scratchDatabaseUrl, scratchFolder } from './scratch.ts';

const launcher = join(import.meta.dirname, '../../../bin/trellis.js');

export type Settings = Record<string, string>;

/** The settings of a new, empty installation. */
export async function newInstallation(): Promise<Settings> {
  return {
    DATA_DIR: scratchFolder(),
    DATABASE_URL: (await scratchDatabaseUrl()) ?? '',
    HOST: '127.0.0.1',
    PORT: '0',
    PUBLIC_URL: '',
    CONTENT_PORT: '',
    CONTENT_URL: '',
    SMTP_URL: '',
    PROCESSES: '',
    METRICS_PORT: '',
    BACKUP_DIR: '',
    LOG_LEVEL: 'warn',
  };
}

function start(settings: Settings, args: string[], input?: string) {
  const child = spawn(process.execPath, [launcher, ...args], {
    env: { ...process.env, ...settings },
  });
  // A command may end without reading its input.
  child.stdin.on('error', () => {}).end(input);
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
  const ended = once(child, 'close').then(() => ({ ...output, code: child.exitCode }));
  return { child, output, ended };
}

/** Runs a command to its end, as a user would. */
export const trellis = (settings: Settings, ...args: string[]) => start(settings, args).ended;

/** The same, with a text as its standard input. */
export const trellisReading = (input: string, settings: Settings, ...args: string[]) =>
  start(settings, args, input).ended;

/** Reads what a server prints once it is running. */
export function addressesIn(greeting: string) {
  const [url = '', welcomeLink = ''] = greeting.match(/http:\S+/g) ?? [];
  return { url, welcomeLink };
}

export const startServer = (settings: Settings, ...args: string[]) =>
  startLasting(settings, ['serve', ...args]);

export const startWorker = (settings: Settings) => startLasting(settings, ['work']);

async function startLasting(settings: Settings, args: string[]) {
  const { child, output, ended } = start(settings, args);
  await Promise.race([
    once(child.stdout, 'data'),
    ended.then(({ stderr }) => Promise.reject(new Error(`The server stopped: ${stderr}`))),
  ]);
  return {
    ...addressesIn(output.stdout),
    pid: child.pid,
    /** So far. */
    output,
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}
