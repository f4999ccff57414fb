import { createReadStream } from 'node:fs';
import { appendFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** Lines that are kept on the disk, since there can be millions. */
export async function openKeyList() {
  const folder = await mkdtemp(join(tmpdir(), 'trellis-keys-'));
  const path = join(folder, 'keys');
  await appendFile(path, '');
  return {
    add: (lines: string[]) => appendFile(path, lines.map((line) => `${line}\n`).join('')),
    read: (): AsyncIterable<string> => createInterface({ input: createReadStream(path) }),
    [Symbol.asyncDispose]: () => rm(folder, { recursive: true, force: true }),
  };
}

export type KeyList = Awaited<ReturnType<typeof openKeyList>>;
