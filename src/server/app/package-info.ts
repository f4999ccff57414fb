import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { packageRoot } from '#platform/package-root.ts';

export const webFolder = join(packageRoot, 'dist', 'web');
export const playerFolder = join(packageRoot, 'dist', 'player');
export const sampleMediaFolder = join(packageRoot, 'sample-media');
export const { version } = z
  .object({ version: z.string() })
  .parse(JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')));
