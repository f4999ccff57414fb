import { createCipheriv, createDecipheriv, createHash, hkdfSync, randomBytes } from 'node:crypto';
import { link, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from './config.ts';
import { ignoreMissing } from './file-store/work-folder.ts';
import { errorCode, Problem } from './problem.ts';
import { newToken } from './tokens.ts';

/** Encrypts what must be read back, such as an authenticator's key, so that a copy of the database does not give it away. */
export interface Secrets {
  seal(text: string): string;
  open(sealed: string): string;
  /** 32 bytes that are always the same for this text, and that nobody without the key can work out. */
  derive(text: string): Buffer;
}

const cipher = 'aes-256-gcm';
const [nonceBytes, tagBytes] = [12, 16];

export const openSecrets = async ({ secretKey, dataDir }: Config) =>
  secretsFrom(secretKey ?? (await keyFromFile(dataDir)));

export function secretsFrom(secretKey: string): Secrets {
  const key = createHash('sha256').update(secretKey).digest();

  return {
    derive: (text) => Buffer.from(hkdfSync('sha256', key, '', text, 32)),

    seal(text) {
      const nonce = randomBytes(nonceBytes);
      const sealer = createCipheriv(cipher, key, nonce);
      const body = Buffer.concat([sealer.update(text, 'utf8'), sealer.final()]);
      return Buffer.concat([nonce, sealer.getAuthTag(), body]).toString('base64url');
    },

    open(sealed) {
      const bytes = Buffer.from(sealed, 'base64url');
      try {
        const opener = createDecipheriv(cipher, key, bytes.subarray(0, nonceBytes), {
          authTagLength: tagBytes,
        });
        opener.setAuthTag(bytes.subarray(nonceBytes, nonceBytes + tagBytes));
        const body = bytes.subarray(nonceBytes + tagBytes);
        return Buffer.concat([opener.update(body), opener.final()]).toString('utf8');
      } catch {
        throw new Problem('secretKeyChanged');
      }
    },
  };
}

export const keyFile = (dataDir: string) => join(dataDir, 'secret.key');

export const storedKey = async (dataDir: string) =>
  (await readFile(keyFile(dataDir), 'utf8').catch(ignoreMissing))?.trim();

/** Made at the first start. It is linked into place, so that two processes starting together end with the same whole key. */
async function keyFromFile(dataDir: string): Promise<string> {
  const stored = await storedKey(dataDir);
  if (stored !== undefined) return stored;

  const path = keyFile(dataDir);
  const draft = `${path}.${newToken()}`;
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  await writeFile(draft, `${newToken()}\n`, { mode: 0o600, flush: true });
  try {
    await link(draft, path);
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
  } finally {
    await rm(draft);
  }
  return keyFromFile(dataDir);
}
