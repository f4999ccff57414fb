import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { join, relative } from 'node:path';
import { findOnPath, isExecutable, run, runNpm, say, toStandardError } from './process.js';

export const requiredMajor = 24;

const cache =
  process.env.TRELLIS_CACHE_DIR ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'trellis');
const pointer = join(cache, `node-${requiredMajor}-${process.platform}-${process.arch}.path`);
const binary = process.platform === 'win32' ? 'node.exe' : 'node';

const sources = [
  {
    name: 'conda-forge',
    isAvailable: () => findOnPath('micromamba') !== undefined,
    async fetchInto(folder) {
      const prefix = join(folder, 'env');
      const channel = ['--override-channels', '--channel', 'conda-forge'];
      const args = [
        'create',
        '--yes',
        '--quiet',
        '--prefix',
        prefix,
        ...channel,
        `nodejs=${requiredMajor}`,
      ];
      await run('micromamba', args, { stdio: toStandardError });
      return [join(prefix, 'bin', binary), join(prefix, binary)].find(isExecutable);
    },
  },
  {
    name: 'npm',
    isAvailable: () => true,
    async fetchInto(folder) {
      // The package's own script is what picks the build for this machine.
      const manifest = {
        private: true,
        dependencies: { node: `${requiredMajor}` },
        allowScripts: { node: true },
      };
      writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
      await runNpm(['install', '--ignore-scripts=false'], folder);
      return [join(folder, 'node_modules', 'node', 'bin', binary)].find(isExecutable);
    },
  },
];

/** The path of a cached Node of the version we need, fetched on first use. */
export async function privateNode() {
  const cached = existsSync(pointer) && join(cache, readFileSync(pointer, 'utf8'));
  if (cached && isExecutable(cached)) return cached;

  say(`Trellis needs Node ${requiredMajor}, and this is Node ${process.versions.node}.`);
  mkdirSync(cache, { recursive: true });

  for (const source of sources.filter(({ isAvailable }) => isAvailable())) {
    say(`Fetching a private Node ${requiredMajor} from ${source.name} into ${cache} ...`);
    const folder = mkdtempSync(join(cache, `node-${requiredMajor}-`));
    try {
      const node = await source.fetchInto(folder);
      if (!node) throw new Error('The download holds no Node for this machine.');
      // The pointer is written last and in one step, so an interrupted download is never used.
      writeFileSync(join(folder, 'path'), relative(cache, node));
      renameSync(join(folder, 'path'), pointer);
      return node;
    } catch (error) {
      say(error.message);
      rmSync(folder, { recursive: true, force: true });
    }
  }
  throw new Error(`Node ${requiredMajor} could not be fetched. Install it, then try again.`);
}
