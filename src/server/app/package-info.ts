import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';

/** The code runs from `src/` in development and from `dist/` otherwise, at different depths. */
const findRoot = (folder: string): string =>
  existsSync(join(folder, 'package.json')) ? folder : findRoot(dirname(folder));

const root = findRoot(import.meta.dirname);

export const webFolder = join(root, 'dist', 'web');
export const playerFolder = join(root, 'dist', 'player');
export const sampleMediaFolder = join(root, 'sample-media');
export const { version } = z
  .object({ version: z.string() })
  .parse(JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')));
