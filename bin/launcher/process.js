import { spawn } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';

const isWindows = process.platform === 'win32';

/** Standard output belongs to a command's result, so the launcher speaks on standard error. */
export const say = (message) => void process.stderr.write(`${message}\n`);
export const toStandardError = ['ignore', 2, 2];

export function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function findOnPath(name) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .filter(Boolean)
    .map((folder) => join(folder, isWindows ? `${name}.exe` : name))
    .find(isExecutable);
}

/** Runs a program to its end, and throws unless it succeeds. */
export function run(command, args, { label = command, ...options } = {}) {
  return new Promise((resolve, reject) => {
    spawn(command, args, { stdio: 'inherit', ...options })
      .on('error', (error) => reject(new Error(`${label} could not be started: ${error.message}`)))
      .on('exit', (code, signal) => {
        if (code === 0) resolve();
        else reject(new Error(`${label} failed (${signal ?? `exit code ${code}`}).`));
      });
  });
}

/** Runs npm in a folder, whatever options the npm that started us was given. */
export function runNpm(args, cwd) {
  const inherited =
    /^npm_config_(global|location|prefix|local_prefix|omit|dry_run|json|package_lock_only)$/i;
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([key]) => !inherited.test(key)),
  );
  const quiet = ['--no-audit', '--no-fund', '--prefer-offline', '--loglevel=error'];
  return run('npm', [...args, ...quiet], { cwd, env, stdio: toStandardError, shell: isWindows });
}
