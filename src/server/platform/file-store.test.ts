import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { scratchFolder } from '#testing/scratch.ts';
import { diskStore } from './file-store.ts';

async function* interrupted() {
  yield Buffer.from('abc');
  throw new Error('cut off');
}

test('a file is stored whole or not at all', async () => {
  const root = scratchFolder();
  const store = diskStore(root);
  await expect(store.put('a', Readable.from([Buffer.alloc(11)]), 10)).rejects.toMatchObject({
    code: 'fileTooLarge',
  });
  await expect(store.put('a', interrupted(), 10)).rejects.toThrow('cut off');
  expect(readdirSync(join(root, 'a'))).toEqual([]);

  const { key } = await store.put('a', Readable.from([Buffer.from('0123456789')]), 10);
  expect(await store.withPath(key, async (path) => readFileSync(path, 'utf8'))).toBe('0123456789');
});
