import { isUtf8 } from 'node:buffer';
import { crc32 } from 'node:zlib';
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

/** macOS and many libraries write names in UTF-8, and do not set the flag that says so. */
function nameOf({ fileName, fileNameRaw }: yauzl.Entry): string {
  const isWide = fileNameRaw.some((byte) => byte > 127) && isUtf8(fileNameRaw);
  return isWide ? fileNameRaw.toString().replaceAll('\\', '/') : fileName;
}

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
      let sum = 0;
      const chunks: AsyncIterable<Buffer> = await zip.openReadStreamPromise(entry);
      for await (const chunk of chunks) {
        sum = crc32(chunk, sum);
        yield chunk;
      }
      if (sum !== entry.crc32) throw new Error(`${nameOf(entry)} does not match its checksum.`);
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
      if (entry.isEncrypted()) throw new Problem('zipEncrypted');
      unpacked += entry.uncompressedSize;
      if (unpacked > limits.zipUnpackedBytes)
        throw new Problem('zipTooLarge', { limit: inMegabytes(limits.zipUnpackedBytes) });
      if (!entry.fileName.endsWith('/'))
        entries.set(nameOf(entry), { size: entry.uncompressedSize, read: () => read(entry) });
    }
    return { entries, close: () => zip.close() };
  } catch (error) {
    zip.close();
    throw damaged(error);
  }
}
