import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { errorCode } from '../problem.ts';
import type { Content } from './store.ts';

export function ignoreMissing(error: unknown): undefined {
  if (errorCode(error) !== 'ENOENT') throw error;
}

/** For files that last only as long as some work on them. They are named after their keys, so that a crash leaves none that cannot be found. */
export function workFolder(root: string) {
  const folder = join(root, 'unfinished');

  return {
    async withCopy<T>(
      key: string,
      content: Content,
      use: (path: string) => Promise<T>,
    ): Promise<T> {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      const path = join(folder, `${basename(key)}.${randomUUID()}`);
      const file = createWriteStream(path, { flush: true, mode: 0o600 });
      try {
        await pipeline(content, file);
        return await use(path);
      } finally {
        // The file may still be opening, and would appear after it had been removed.
        if (!file.closed) await new Promise<void>((resolve) => file.once('close', resolve));
        await rm(path, { force: true });
      }
    },

    async removeCopies(key: string): Promise<void> {
      for (const name of (await readdir(folder).catch(ignoreMissing)) ?? [])
        if (name.startsWith(`${basename(key)}.`)) await rm(join(folder, name), { force: true });
    },
  };
}
