import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { run, runNpm, say, toStandardError } from './process.js';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** An installed package ships built and has no source. */
export const isCheckout = existsSync(join(root, 'src'));

const sharedInputs = ['package-lock.json', 'vite.config.ts', 'src/contract', 'src/rules'];
const targets = {
  server: { inputs: [...sharedInputs, 'src/server', 'src/web/locales'], args: ['--ssr'] },
  web: {
    inputs: [
      ...sharedInputs,
      'src/web',
      'vite.standalone.ts',
      'vite.texts.ts',
      'vite.contract.ts',
      'examples',
    ],
    args: [],
  },
  player: {
    inputs: [...sharedInputs, 'vite.player.config.ts', 'src/player'],
    args: ['--config', 'vite.player.config.ts'],
  },
};

const read = (path) =>
  existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : undefined;

/** Installs the dependencies and builds the named targets, skipping whatever is current. */
export async function prepareCheckout(names) {
  await install();
  await Promise.all(names.map(build));
}

export function runTool(packageName, args, env = {}, stdio = 'inherit') {
  const { bin } = JSON.parse(read(`node_modules/${packageName}/package.json`));
  const script = typeof bin === 'string' ? bin : (bin[packageName] ?? Object.values(bin)[0]);
  return run(process.execPath, [join(root, 'node_modules', packageName, script), ...args], {
    label: packageName,
    cwd: root,
    env: { ...process.env, ...env },
    stdio,
  });
}

async function install() {
  const stamp = 'node_modules/.trellis-installed';
  const wanted = `${fingerprint(['package-lock.json'])} ${process.platform} ${process.arch}`;
  if (read(stamp) === wanted) return;

  if (!matchesLockfile()) {
    say('Installing dependencies ...');
    const command = existsSync(join(root, 'node_modules')) ? ['install', '--no-save'] : ['ci'];
    await runNpm([...command, '--include=dev', '--ignore-scripts'], root);
  }
  writeFileSync(join(root, stamp), wanted);
}

/** On an old Node, `npm install` leaves out native packages whose `engines` it does not meet. */
function matchesLockfile() {
  const isMusl =
    process.platform === 'linux' && !process.report.getReport().header.glibcVersionRuntime;
  const allows = (list, value) => !list || list.includes(value);
  const suitsMachine = ({ os, cpu, libc }) =>
    allows(os, process.platform) &&
    allows(cpu, process.arch) &&
    allows(libc, isMusl ? 'musl' : 'glibc');

  return Object.entries(JSON.parse(read('package-lock.json')).packages)
    .filter(
      ([path, entry]) => path !== '' && (!entry.optional || (entry.os && suitsMachine(entry))),
    )
    .every(
      ([path, entry]) => JSON.parse(read(`${path}/package.json`) ?? '{}').version === entry.version,
    );
}

async function build(name) {
  const { inputs, args } = targets[name];
  const stamp = `dist/${name}/.built`;
  const wanted = fingerprint(inputs);
  if (read(stamp) === wanted) return;

  say(`Building the ${name === 'web' ? 'web application' : name} ...`);
  rmSync(join(root, stamp), { force: true });
  await runTool(
    'vite',
    ['build', '--logLevel', 'warn', ...args],
    { NODE_ENV: 'production' },
    toStandardError,
  );
  writeFileSync(join(root, stamp), wanted);
}

function fingerprint(inputs) {
  const hash = createHash('sha256');
  const isFile = (path) => statSync(join(root, path)).isFile();
  const filesIn = (input) =>
    isFile(input)
      ? [input]
      : readdirSync(join(root, input), { recursive: true }).map((path) => join(input, path));

  for (const path of inputs.flatMap(filesIn).toSorted()) {
    if (isFile(path) && !path.endsWith('.test.ts'))
      hash.update(path).update(readFileSync(join(root, path)));
  }
  return hash.digest('hex');
}
