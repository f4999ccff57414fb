import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import type { Content } from './file-store/store.ts';

export interface ZipEntry {
  path: string;
  content: Content;
  /** Uploads are mostly compressed already. */
  isCompressible?: boolean;
}

/** A zip of up to 4 GB, as it is made. */
export async function* writeZip(entries: AsyncIterable<ZipEntry>): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });
  for await (const { path, content, isCompressible } of entries) {
    const entry = isCompressible ? new ZipDeflate(path, { level: 3 }) : new ZipPassThrough(path);
    zip.add(entry);
    for await (const chunk of content) {
      entry.push(chunk);
      yield* ready.splice(0);
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}
