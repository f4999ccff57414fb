import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { inMegabytes } from '#rules/limits.ts';
import { Problem } from './problem.ts';

/** Bytes under keys that we make. What a file is called, and who may read it, belongs to the files module. */
export interface FileStore {
  /** Stores all of the content or, if it fails or is too large, none. */
  put(
    folder: string,
    content: AsyncIterable<Uint8Array>,
    maxBytes: number,
  ): Promise<{ key: string; size: number }>;
  /** Lends a path on this machine, for readers that need to seek. */
  withPath<T>(key: string, use: (path: string) => Promise<T>): Promise<T>;
  remove(key: string): Promise<void>;
}

export function diskStore(root: string): FileStore {
  return {
    async put(folder, content, maxBytes) {
      const key = `${folder}/${randomUUID()}`;
      const partial = join(root, `${key}.partial`);
      let size = 0;

      async function* counted() {
        for await (const chunk of content) {
          size += chunk.length;
          if (size > maxBytes) throw new Problem('fileTooLarge', { limit: inMegabytes(maxBytes) });
          yield chunk;
        }
      }

      await mkdir(join(root, folder), { recursive: true, mode: 0o700 });
      const file = createWriteStream(partial, { flush: true, mode: 0o600 });
      try {
        await pipeline(counted(), file);
        await rename(partial, join(root, key));
      } catch (error) {
        // The file may still be opening, and would appear after it had been removed.
        if (!file.closed) await new Promise<void>((resolve) => file.once('close', resolve));
        await rm(partial, { force: true });
        throw error;
      }
      return { key, size };
    },

    withPath: (key, use) => use(join(root, key)),
    remove: (key) => rm(join(root, key), { force: true }),
  };
}
