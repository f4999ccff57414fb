import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';

const sqliteBusy = 5;

export class DirectoryInUse extends Error {}

/** Where the server that holds the lock says how to ask it for a backup. */
export const doorFile = (directory: string) => join(directory, 'server.json');

/**
 * Keeps a second process out of the embedded database, which has no lock of its own and loses rows
 * when shared. Returns the function that lets go.
 *
 * SQLite is here only for its file lock, which Node offers no other way. The operating system drops
 * that lock when the process dies, so it is never stale and never expires under a busy process.
 */
export function lockDirectory(directory: string): () => void {
  const file = new DatabaseSync(join(directory, 'trellis.lock'));
  try {
    file.exec('pragma journal_mode = off; begin exclusive');
  } catch (error) {
    file.close();
    if (!(error instanceof Error && 'errcode' in error && error.errcode === sqliteBusy))
      throw error;
    throw new DirectoryInUse(
      `Another Trellis process is using ${directory}. The embedded database serves one process at a time: stop the other one, or use the pages under /admin.`,
      { cause: error },
    );
  }
  // A killed server leaves it, and its port may since have gone to another program.
  rmSync(doorFile(directory), { force: true });
  return () => file.close();
}
