import { unpackedKey } from '#modules/files/api.ts';
import { startArchive, type AddPart } from '#platform/backup/archive.ts';
import {
  enterSchema,
  hasTable,
  quoted,
  run,
  sequencesIn,
  tablesIn,
} from '#platform/backup/catalogue.ts';
import { format, type Summary } from '#platform/backup/entries.ts';
import { addFile } from '#platform/backup/files.ts';
import { unfinishedJobs } from '#platform/backup/jobs.ts';
import { openKeyList, type KeyList } from '#platform/backup/key-list.ts';
import { linesOf, packRows, rowsOf } from '#platform/backup/rows.ts';
import { writeWhole } from '#platform/backup/write-whole.ts';
import type { Config } from '#platform/config.ts';
import type { Database } from '#platform/db/database.ts';
import type { Db } from '#platform/db/kysely.ts';
import { appliedMigrations, refuseNewerData } from '#platform/db/migrate.ts';
import { openFileStore } from '#platform/file-store/open.ts';
import type { Log } from '#platform/log.ts';
import { installationTables } from '../../migrations/installation.ts';
import { version } from '../package-info.ts';
import { migrationsOf } from './migrations.ts';
import { describeKey } from './secret-key.ts';

export interface Source {
  config: Config;
  database: Database;
  log: Log;
  signal?: AbortSignal;
}

/** Marks a key in the list under which there need be nothing. */
const optional = '?';

export const nothingToBackUp = () =>
  new Error('There is no organisation here to back up. Check DATA_DIR and DATABASE_URL.');

/** Writes the whole installation as it was at one moment. It migrates nothing, so it is safe just before an upgrade. */
export async function backUp({ config, database, log, signal }: Source, path: string) {
  const db = database.schema('public');
  const store = await openFileStore(config);
  await using keys = await openKeyList();

  return await writeWhole(path, async (write): Promise<Summary> => {
    const add = await startArchive((bytes) => {
      signal?.throwIfAborted();
      return write(bytes);
    });
    const { migrations, ...counts } = await db
      .transaction()
      .setIsolationLevel('repeatable read')
      .setAccessMode('read only')
      .execute((trx) => addDatabase(trx, config, add, keys));

    // A table that a migration rewrites looks empty to an older snapshot.
    for (const [schema, names] of Object.entries(migrations))
      if ((await appliedMigrations(db, schema)).length !== names.length)
        throw new Error('Trellis was upgraded during the backup. Run it again.');

    // Stored bytes never change, so these need no snapshot, and the embedded database is free again.
    const summary: Summary = { kind: 'end', ...counts, files: 0, missingFiles: 0 };
    for await (const line of keys.read()) {
      const key = line.replace(optional, '');
      if (await addFile(add, store, key)) summary.files += 1;
      else if (key === line) {
        summary.missingFiles += 1;
        log.warn({ key }, 'a file is not in the store, and so not in the backup');
      }
    }
    await add(summary);
    return summary;
  });
}

async function addDatabase(trx: Db, config: Config, add: AddPart, keys: KeyList) {
  const organisations = (await hasTable(trx, 'public', 'organisations'))
    ? await trx.selectFrom('organisations').select('schema').orderBy('id').execute()
    : [];
  if (organisations.length === 0) throw nothingToBackUp();

  const schemas = ['public', ...organisations.map(({ schema }) => schema)];
  const migrations: Record<string, string[]> = {};
  for (const schema of schemas) {
    migrations[schema] = await appliedMigrations(trx, schema);
    refuseNewerData(migrations[schema], migrationsOf(schema));
  }
  const [madeAt, secret] = [new Date().toISOString(), await describeKey(config)];
  await add({ kind: 'manifest', format, release: version, madeAt, migrations, secret });

  let [rows, jobs] = [0, 0];
  for (const schema of schemas) {
    // Going back to it lets go of the schema's locks, of which a server has room for only some thousands.
    await run(trx, 'savepoint schema');
    await enterSchema(trx, schema);
    rows += await addSchema(trx, schema, add);
    if (schema !== 'public') await listFiles(trx, schema, keys);
    await run(trx, 'rollback to schema; release schema');
  }
  for await (const lines of unfinishedJobs(trx)) {
    await add({ kind: 'jobs' }, await packRows(lines));
    jobs += lines.length;
  }
  return { migrations, organisations: organisations.length, rows, jobs };
}

async function addSchema(trx: Db, schema: string, add: AddPart): Promise<number> {
  const only = schema === 'public' ? installationTables : undefined;
  let count = 0;
  for (const table of await tablesIn(trx, schema)) {
    if (only && !only.includes(table.name)) continue;
    const columns = table.columns.map(({ name }) => name);
    for await (const lines of rowsOf(trx, schema, table)) {
      await add({ kind: 'rows', schema, table: table.name, columns }, await packRows(lines));
      count += lines.length;
    }
  }
  // Sequences ignore the snapshot, so they can only be ahead of the rows.
  await add({ kind: 'sequences', schema, values: await sequencesIn(trx, schema, only) });
  return count;
}

/** Resized pictures are left out, since they are made again when they are asked for. */
async function listFiles(trx: Db, schema: string, keys: KeyList): Promise<void> {
  const stored = `from ${quoted(schema, 'files')} where is_complete and scan <> 'detected'`;
  for await (const lines of linesOf(trx, `select key as line ${stored}`)) await keys.add(lines);
  const zips = `select key as line ${stored} and content_type = 'application/zip'`;
  for await (const lines of linesOf(trx, zips))
    await keys.add(lines.map((key) => optional + unpackedKey(key)));
}
