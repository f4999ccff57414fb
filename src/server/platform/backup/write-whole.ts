import { randomUUID } from 'node:crypto';
import { open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { errorCode, errorMessage } from '../problem.ts';

export const unfinishedSuffix = '.unfinished';

/** The file appears only when all of it is on the disk, and until then one that is already there stays. Only its owner may read it. */
export async function writeWhole<T>(
  path: string,
  fill: (write: (bytes: Uint8Array) => Promise<void>, draft: string) => Promise<T>,
): Promise<T> {
  const draft = `${path}.${randomUUID().slice(0, 8)}${unfinishedSuffix}`;
  const reasons: Record<string, string> = {
    ENOENT: 'its folder does not exist',
    ENOSPC: 'the disk is full',
    EISDIR: 'it is a folder',
    EACCES: 'permission was denied',
  };
  function refuse(cause: unknown): never {
    const reason = reasons[errorCode(cause) ?? ''] ?? errorMessage(cause);
    throw new Error(`${path} cannot be written: ${reason}.`, { cause });
  }

  const file = await open(draft, 'wx', 0o600).catch(refuse);
  try {
    const result = await fill((bytes) => file.appendFile(bytes).catch(refuse), draft);
    await file.sync().catch(refuse);
    await file.close();
    await rename(draft, path).catch(refuse);
    await syncFolder(dirname(path));
    return result;
  } finally {
    await file.close();
    await rm(draft, { force: true });
  }
}

/** Makes the new name outlast a power cut, on the systems that can. */
async function syncFolder(path: string): Promise<void> {
  await using folder = await open(path).catch(() => undefined);
  await folder?.sync().catch(() => {});
}
