import type { FileStore } from '../file-store/store.ts';
import type { AddPart } from './archive.ts';
import type { Part } from './entries.ts';
import type { KeyList } from './key-list.ts';

const bytesAtOnce = 1024 * 1024;

/** False if the store has nothing under the key. */
export async function addFile(add: AddPart, store: FileStore, key: string): Promise<boolean> {
  const content: AsyncIterable<Buffer> | undefined = await store.read(key);
  if (!content) return false;
  let [chunks, bytes] = [[] as Buffer[], 0];
  await add({ kind: 'file', key });
  for await (const chunk of content) {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes < bytesAtOnce) continue;
    await add({ kind: 'bytes', isLast: false }, Buffer.concat(chunks));
    [chunks, bytes] = [[], 0];
  }
  await add({ kind: 'bytes', isLast: true }, Buffer.concat(chunks));
  return true;
}

/** `added` gets the keys that are new to the store. The others may be in use, by the installation that is being moved. */
export async function putFiles(
  store: FileStore,
  parts: AsyncGenerator<Part, void>,
  added: KeyList,
): Promise<void> {
  async function* content() {
    for (;;) {
      const { value } = await parts.next();
      if (value?.entry.kind !== 'bytes') throw new Error('A file in the backup has no end.');
      yield value.body;
      if (value.entry.isLast) return;
    }
  }

  for await (const { entry } of parts) {
    if (entry.kind !== 'file') continue;
    const existing = await store.read(entry.key);
    if (existing) existing.on('error', () => {}).destroy();
    else await added.add([entry.key]);
    await store.put(entry.key, content());
  }
}
