import yauzl from 'yauzl';
import { inMegabytes, limits } from '#rules/limits.ts';
import { errorMessage, Problem } from './problem.ts';

/** Bytes that can be read more than once, such as a file or an entry of a zip. */
export interface ByteSource {
  size: number;
  read(): AsyncIterable<Buffer>;
}

export interface Zip {
  /** By path. Folders are left out. */
  entries: ReadonlyMap<string, ByteSource>;
  close(): void;
}

export const startsLikeZip = (head: Buffer) =>
  ['PK\x03\x04', 'PK\x05\x06'].includes(head.toString('latin1', 0, 4));

const damaged = (error: unknown) =>
  error instanceof Problem ? error : new Problem('fileDamaged', { cause: errorMessage(error) });

/** Opens a zip within our limits. yauzl refuses paths that leave the folder, and entries that exceed their stated size. */
export async function openZip(file: string | Buffer): Promise<Zip> {
  const opening =
    typeof file === 'string'
      ? yauzl.openPromise(file, { autoClose: false })
      : yauzl.fromBufferPromise(file);
  const zip = await opening.catch((error: unknown) => {
    throw damaged(error);
  });

  async function* read(entry: yauzl.Entry): AsyncGenerator<Buffer> {
    try {
      yield* await zip.openReadStreamPromise(entry);
    } catch (error) {
      throw damaged(error);
    }
  }

  try {
    if (zip.entryCount > limits.zipEntries)
      throw new Problem('zipTooManyEntries', { limit: limits.zipEntries });
    const entries = new Map<string, ByteSource>();
    let unpacked = 0;
    for await (const entry of zip.eachEntry()) {
      unpacked += entry.uncompressedSize;
      if (unpacked > limits.zipUnpackedBytes)
        throw new Problem('zipTooLarge', { limit: inMegabytes(limits.zipUnpackedBytes) });
      if (!entry.fileName.endsWith('/'))
        entries.set(entry.fileName, { size: entry.uncompressedSize, read: () => read(entry) });
    }
    return { entries, close: () => zip.close() };
  } catch (error) {
    zip.close();
    throw damaged(error);
  }
}
