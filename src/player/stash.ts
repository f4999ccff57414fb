import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { bytesToHex, hexToBytes, managedNonce } from '@noble/ciphers/utils.js';
import { gunzipSync, gzipSync, strFromU8, strToU8 } from 'fflate';
import type { Snapshot } from './snapshot.ts';

interface Stashed {
  visit: number;
  /** Of the save that would have stored it. */
  number: number;
  /** With only the items that had changed. */
  snapshot: Snapshot;
}

/** Work that may not have reached the server, kept for the next visit in this browser. */
export interface Stash {
  read(): Stashed | undefined;
  write(stashed: Stashed): void;
  clear(): void;
}

const prefix = 'trellis-scorm-';
const keptMs = 30 * 86_400_000;

/** Storage can be full or switched off, and the course must play all the same. */
function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** It is encrypted, because other courses and the computer's next user can read the same storage. */
export function browserStash({
  stashName,
  stashKey,
}: {
  stashName: string;
  stashKey: string;
}): Stash {
  const name = prefix + stashName;
  const cipher = () => managedNonce(xchacha20poly1305)(hexToBytes(stashKey));
  const partsOf = (key: string) => localStorage.getItem(key)?.split(' ') ?? [];

  ifPossible(() => {
    for (const key of Object.keys(localStorage).filter((each) => each.startsWith(prefix)))
      if (Number(partsOf(key)[0]) < Date.now() - keptMs) localStorage.removeItem(key);
  });

  return {
    read: () =>
      ifPossible((): Stashed => {
        const bytes = cipher().decrypt(hexToBytes(partsOf(name)[1] ?? ''));
        // Decrypting it has shown that `write` made it.
        // oxlint-disable-next-line typescript/no-unsafe-return
        return JSON.parse(strFromU8(gunzipSync(bytes)));
      }),
    write: (stashed) =>
      ifPossible(() => {
        const bytes = cipher().encrypt(gzipSync(strToU8(JSON.stringify(stashed))));
        localStorage.setItem(name, `${Date.now()} ${bytesToHex(bytes)}`);
      }),
    clear: () => ifPossible(() => localStorage.removeItem(name)),
  };
}
