import { copyFile, mkdir } from 'node:fs/promises';
import type { Manifest } from '#platform/backup/entries.ts';
import { writeWhole } from '#platform/backup/write-whole.ts';
import type { Config } from '#platform/config.ts';
import { keyFile, secretsFrom, storedKey } from '#platform/secrets.ts';

const checkOf = (key: string) => secretsFrom(key).derive('backup').toString('base64url');

/** A key that Trellis made goes into the backup, since nobody else has it. One that the operator holds stays apart from it. */
export async function describeKey({ secretKey, dataDir }: Config): Promise<Manifest['secret']> {
  if (secretKey) return { check: checkOf(secretKey) };
  const key = await storedKey(dataDir);
  if (key === undefined)
    throw new Error(
      `${keyFile(dataDir)} does not exist, and SECRET_KEY is not set. Run the backup with the server's own settings.`,
    );
  return { key, check: checkOf(key) };
}

/** Refuses a target that could not open the backup's sealed secrets. */
export async function checkKey({ secretKey, dataDir }: Config, { key, check }: Manifest['secret']) {
  const inForce = secretKey ?? key ?? (await storedKey(dataDir));
  if (inForce !== undefined && checkOf(inForce) === check) return;
  const remedy = key
    ? 'This backup holds its own key, which is not SECRET_KEY. Unset SECRET_KEY to use it.'
    : 'This backup was made with a SECRET_KEY, which it does not hold. Set SECRET_KEY to the same value.';
  throw new Error(
    `${remedy} Or pass --other-key, and set up authenticators and providers' secrets again.`,
  );
}

export async function putKey({ secretKey, dataDir }: Config, { key }: Manifest['secret']) {
  const former = await storedKey(dataDir);
  if (secretKey || key === undefined || key === former) return;
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  // It may belong to another database that has used this folder.
  if (former) await copyFile(keyFile(dataDir), `${keyFile(dataDir)}.replaced-${Date.now()}`);
  await writeWhole(keyFile(dataDir), (write) => write(Buffer.from(`${key}\n`)));
}
