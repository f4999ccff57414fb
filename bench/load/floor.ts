import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { scratchDatabaseUrl } from '#testing/scratch.ts';
import { sizes } from '../company/index.ts';
import type { Result } from '../measure.ts';
import { member, measureRate } from './drive.ts';

/** Every other figure is given beside this one, so that runs on different machines can be compared. */
export async function measureFloor(): Promise<Result> {
  const child = spawn(process.execPath, [join(import.meta.dirname, 'floor-server.ts')], {
    env: { ...process.env, DATABASE_URL: await scratchDatabaseUrl() },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const origin = String(await once(child.stdout, 'data'));
    return await measureRate(origin, {
      name: 'The floor: a bare route with one indexed query',
      requests: 20_000,
      ask(number) {
        const id = member(sizes.full, number);
        return {
          path: `/people/${id}`,
          check: (body) => assert.deepEqual(JSON.parse(body), [{ id, name: `Person ${id}` }]),
        };
      },
    });
  } finally {
    child.kill();
  }
}
