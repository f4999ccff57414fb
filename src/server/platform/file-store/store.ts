import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import { inMegabytes } from '#rules/limits.ts';
import { Problem } from '../problem.ts';

/** The first and the last byte. */
export interface ByteRange {
  start: number;
  end: number;
}

export type Content = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Bytes under keys that we make. What a file is called, and who may read it, belongs to the files module. */
export interface FileStore {
  /** Stores all of the content or, if it fails or is too large, none. Returns its size. */
  put(key: string, content: Content, maxBytes?: number): Promise<number>;
  /** Undefined if nothing is stored under the key. */
  read(key: string, range?: ByteRange): Promise<Readable | undefined>;
  /** Lends a path on this machine, for readers that need to seek. */
  withPath<T>(key: string, use: (path: string) => Promise<T>): Promise<T>;
  /** Also removes what a crash left of an unfinished `put`. */
  remove(key: string): Promise<void>;
}

export const newKey = (folder: string) => `${folder}/${randomUUID()}`;

/** Counts the content as it passes, and stops it at the limit. */
export function measured(content: Content, maxBytes = Infinity) {
  const meter = {
    size: 0,
    async *[Symbol.asyncIterator]() {
      for await (const chunk of content) {
        meter.size += chunk.length;
        if (meter.size > maxBytes)
          throw new Problem('fileTooLarge', { limit: inMegabytes(maxBytes) });
        yield chunk;
      }
    },
  };
  return meter;
}
