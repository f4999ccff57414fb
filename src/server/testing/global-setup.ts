import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dropScratchDatabases } from './scratch.ts';

/** Gives the run one folder and one prefix for its databases, and removes all of them afterwards. */
export default function setUp() {
  const folder = mkdtempSync(join(tmpdir(), 'trellis-test-'));
  process.env.TRELLIS_SCRATCH = folder;
  return async () => {
    await dropScratchDatabases();
    rmSync(folder, { recursive: true, force: true });
  };
}
