import { Readable } from 'node:stream';
import type { Download } from '#contract/endpoint.ts';

/** The part of a download that serves bytes which are already in memory. */
export const fromMemory = (bytes: Buffer): Pick<Download, 'size' | 'open'> => ({
  size: bytes.length,
  open: async (range) =>
    Readable.from([range ? bytes.subarray(range.start, range.end + 1) : bytes]),
});
