import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { checkArchive } from '#platform/backup/archive.ts';
import type { Summary } from '#platform/backup/entries.ts';
import { writeWhole } from '#platform/backup/write-whole.ts';
import { readConfig, type Config } from '#platform/config.ts';
import { openDatabase } from '#platform/db/database.ts';
import { DirectoryInUse } from '#platform/db/directory-lock.ts';
import { createLog } from '#platform/log.ts';
import { backUp, nothingToBackUp } from '../app/backup/back-up.ts';
import { openBackup, restore, restoringName } from '../app/backup/restore.ts';
import { openInstallation } from '../app/installation.ts';
import { askForBackup } from './backup-door.ts';
import { whenAskedToStop } from './stopping.ts';
import { count, print, tell } from './terminal.ts';

function describe({ organisations, rows, files, jobs }: Summary): string {
  const counts = { organisation: organisations, row: rows, file: files, job: jobs };
  return Object.entries(counts)
    .map(([noun, number]) => `${count(number)} ${noun}${number === 1 ? '' : 's'}`)
    .join(', ');
}

function warnOfMissing({ missingFiles }: Summary): void {
  if (missingFiles > 0)
    tell(
      `Files that were not in the file store are not in the backup: ${count(missingFiles)}. Check the DATA_DIR and S3_BUCKET with which it was made.`,
    );
}

export async function backUpCommand(path: string): Promise<void> {
  const config = readConfig(process.env);
  // Opening the embedded database would create one.
  if (!config.databaseUrl && !existsSync(join(config.dataDir, 'database'))) throw nothingToBackUp();

  // Ending by an error, and not at once, removes the unfinished file.
  const stopping = new AbortController();
  void whenAskedToStop().then(() => stopping.abort(new Error('The backup was stopped.')));
  const { signal } = stopping;

  const summary = await backUpHere(config, path, signal).catch(async (error: unknown) => {
    if (!(error instanceof DirectoryInUse)) throw error;
    return writeWhole(path, async (write, draft) => {
      const content = await askForBackup(config.dataDir, signal);
      if (!content) throw error;
      for await (const bytes of content) await write(bytes);
      return (await checkArchive(draft, 'What the server sent')).summary;
    });
  });
  warnOfMissing(summary);
  print(`Backed up to ${path}: ${describe(summary)}.`);
}

async function backUpHere(config: Config, path: string, signal: AbortSignal): Promise<Summary> {
  const log = createLog(config.logLevel ?? 'warn');
  const database = await openDatabase(config, log);
  return backUp({ config, database, log, signal }, path).finally(() => database.close());
}

export async function restoreCommand(
  path: string,
  options: { check?: boolean; otherKey?: boolean },
): Promise<void> {
  const config = readConfig(process.env);
  const backup = await openBackup(path, config, options);
  const { manifest, summary } = backup;
  const contents = `made at ${manifest.madeAt} by Trellis ${manifest.release}: ${describe(summary)}`;
  warnOfMissing(summary);
  if (options.check) return print(`The backup is whole. It was ${contents}.`);

  const log = createLog(config.logLevel ?? 'warn');
  const database = await openDatabase({ ...config, applicationName: restoringName }, log);
  try {
    await restore({ config, database, log }, backup);
    await (await openInstallation({ config, log, database, runsJobs: false })).stop();
  } finally {
    await database.close();
  }
  print(`Restored the backup ${contents}.`);
}
