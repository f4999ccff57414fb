import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { ByteSource } from '#platform/zip.ts';
import type { BundledFile } from '../tables.ts';
import { hostsLoadedBy, mayNameHosts } from './outside-hosts.ts';

const largestText = 16 * 1024 * 1024;
const isText = (path: string) => /\.(html?|xhtml|css|m?js|json|xml|xsd|svg|txt|vtt)$/i.test(path);

/**
 * Lays a package's files end to end, so that it is stored and removed as one object and any range of a video can be read.
 * Texts are gzipped, ready to send. `files` and `hosts` are whole once `content` has been read to its end.
 */
export function bundleOf(
  entries: ReadonlyMap<string, ByteSource>,
  onProgress?: (percent: number) => Promise<void>,
) {
  const files: BundledFile[] = [];
  const hosts = new Set<string>();
  const total = [...entries.values()].reduce((sum, { size }) => sum + size, 0);
  let [unpacked, told] = [0, 0];

  async function count(bytes: number) {
    unpacked += bytes;
    const percent = Math.floor((unpacked * 100) / total);
    if (percent > told) await onProgress?.((told = percent));
  }

  async function* content(): AsyncGenerator<Buffer> {
    let position = 0;
    for (const [path, entry] of entries) {
      const isGzipped = isText(path) && entry.size > 0 && entry.size <= largestText;
      let storedSize = entry.size;
      if (isGzipped) {
        const text = await buffer(entry.read());
        if (mayNameHosts(path))
          for (const host of hostsLoadedBy(text.toString('latin1'))) hosts.add(host);
        const packed = await promisify(gzip)(text);
        storedSize = packed.length;
        yield packed;
        await count(text.length);
      } else {
        for await (const chunk of entry.read()) {
          yield chunk;
          await count(chunk.length);
        }
      }
      files.push({ path, position, storedSize, size: entry.size, isGzipped });
      position += storedSize;
    }
  }

  return { content: content(), files, hosts };
}
