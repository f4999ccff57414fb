import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { measured, type FileStore } from './store.ts';
import { ignoreMissing, workFolder } from './work-folder.ts';

export function diskStore(root: string): FileStore {
  const work = workFolder(root);

  return {
    async put(key, content, maxBytes) {
      const path = join(root, key);
      const meter = measured(content, maxBytes);
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      await work.withCopy(key, meter, (whole) => rename(whole, path));
      return meter.size;
    },

    read: async (key, range) =>
      (await open(join(root, key)).catch(ignoreMissing))?.createReadStream(range),

    withPath: (key, use) => use(join(root, key)),

    async remove(key) {
      await work.removeCopies(key);
      await rm(join(root, key), { force: true });
    },
  };
}
