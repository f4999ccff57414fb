import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The code runs from `src/` in development and from `dist/` otherwise, at different depths. */
const findRoot = (folder: string): string =>
  existsSync(join(folder, 'package.json')) ? folder : findRoot(dirname(folder));

export const packageRoot = findRoot(import.meta.dirname);
