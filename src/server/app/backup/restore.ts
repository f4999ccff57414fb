import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { checkArchive, readArchive, tooNew } from '#platform/backup/archive.ts';
import { enterSchema, hasTable, quoted, run, tablesIn } from '#platform/backup/catalogue.ts';
import type { Entry, Manifest } from '#platform/backup/entries.ts';
import { putFiles } from '#platform/backup/files.ts';
import { unpackJobs } from '#platform/backup/jobs.ts';
import { openKeyList } from '#platform/backup/key-list.ts';
import { loadSchema } from '#platform/backup/load-schema.ts';
import type { Config } from '#platform/config.ts';
import type { Database } from '#platform/db/database.ts';
import type { Db } from '#platform/db/kysely.ts';
import { appliedMigrations, migrate, refuseNewerData } from '#platform/db/migrate.ts';
import { openFileStore } from '#platform/file-store/open.ts';
import { jobsOf, openJobQueue } from '#platform/jobs.ts';
import type { Log } from '#platform/log.ts';
import { installationTables, removeInstallation } from '../../migrations/installation.ts';
import { modules } from '../modules.ts';
import { migrationsOf } from './migrations.ts';
import { checkKey, putKey } from './secret-key.ts';

/** What a restore calls its connections, so that it can tell them from any other process's. */
export const restoringName = `trellis restore ${randomUUID()}`;

/** The comment on each schema until the restore commits. Only such a schema is ever dropped. */
const unfinished = 'An unfinished restore of Trellis';

/** All that can be checked without opening the target. */
export async function openBackup(path: string, config: Config, { otherKey = false } = {}) {
  const { manifest, summary } = await checkArchive(path);
  for (const [schema, names] of Object.entries(manifest.migrations)) {
    const unknown = names.find((name) => !migrationsOf(schema).some((own) => own.name === name));
    if (unknown) throw tooNew(path, manifest.release, `migration ${unknown}`);
  }
  if (!otherKey) await checkKey(config, manifest.secret);
  return { path, manifest, summary };
}

type Backup = Awaited<ReturnType<typeof openBackup>>;

/**
 * Fills an empty installation with the backup as it was made. Opening the installation then migrates it.
 *
 * One transaction would need more locks than a server has, so each organisation's schema has its own. The list
 * of organisations comes last, and until that commits the installation is still empty.
 */
export async function restore(
  { config, database, log }: { config: Config; database: Database; log: Log },
  { path, manifest }: Backup,
): Promise<void> {
  const db = database.schema('public');
  await checkTarget(db, config);
  const store = await openFileStore(config);
  const schemas = Object.keys(manifest.migrations).filter((schema) => schema !== 'public');
  await using added = await openKeyList();
  const queue = await openJobQueue(database, jobsOf(modules), { log, isWorker: false });

  try {
    await dropUnfinished(db);
    await db.transaction().execute(async (trx) => {
      await run(trx, removeInstallation);
      await migrateAsBackedUp(trx, 'public', manifest);
    });

    for (const schema of schemas)
      await db.transaction().execute(async (trx) => {
        await run(trx, `create schema ${quoted(schema)}`);
        await run(trx, `comment on schema ${quoted(schema)} is '${unfinished}'`);
        await migrateAsBackedUp(trx, schema, manifest);
        await loadSchema(trx, await tablesIn(trx, schema), partsOfSchema(path, schema));
      });
    await putFiles(store, readArchive(path), added);
    await putKey(config, manifest.secret);

    await db.transaction().execute(async (trx) => {
      await enterSchema(trx, 'public');
      await run(trx, 'lock table organisations in exclusive mode');
      await checkEmpty(trx, config);
      const tables = (await tablesIn(trx, 'public')).filter(({ name }) =>
        installationTables.includes(name),
      );
      await loadSchema(trx, tables, partsOfSchema(path, 'public'));
      for await (const { body } of partsBeforeFiles(path, ({ kind }) => kind === 'jobs'))
        await queue.putBack(trx, await unpackJobs(body));
      for (const schema of schemas) await run(trx, `comment on schema ${quoted(schema)} is null`);
    });
  } catch (error) {
    await (async () => {
      // The commit can have gone through although its answer was lost.
      await checkEmpty(db, config);
      await dropUnfinished(db);
      for await (const key of added.read()) await store.remove(key);
    })().catch((err: unknown) => log.warn({ err }, 'could not clear up after the restore'));
    throw error;
  } finally {
    await queue.stop();
  }
}

async function checkEmpty(db: Db, { databaseUrl, dataDir }: Config): Promise<void> {
  if (!(await hasTable(db, 'public', 'organisations'))) return;
  if (!(await db.selectFrom('organisations').select('id').executeTakeFirst())) return;
  throw new Error(
    databaseUrl
      ? 'The database in DATABASE_URL already holds an organisation, and a restore replaces nothing. Name an empty database.'
      : `${dataDir} already holds an organisation, and a restore replaces nothing. Set DATA_DIR to a new folder.`,
  );
}

async function checkTarget(db: Db, config: Config): Promise<void> {
  await checkEmpty(db, config);
  if (await hasTable(db, 'public', 'applied_migrations'))
    refuseNewerData(await appliedMigrations(db, 'public'), migrationsOf('public'));
  else
    for (const table of installationTables)
      if (await hasTable(db, 'public', table))
        throw new Error(`The database has another program's table ${table}. Name an empty one.`);
  if (!config.databaseUrl) return;

  // A server would keep the key that it started with, and two restores would drop each other's work.
  const { rows: others } = await sql`
    select from pg_stat_activity
    where datname = current_database() and starts_with(application_name, 'trellis') and application_name <> ${restoringName}
  `.execute(db);
  if (others.length > 0)
    throw new Error('Another Trellis process is using this database. Stop it, then restore.');
}

async function dropUnfinished(db: Db): Promise<void> {
  const { rows } = await sql<{ name: string }>`
    select nspname::text as name from pg_namespace where obj_description(oid, 'pg_namespace') = ${unfinished}
  `.execute(db);
  for (const { name } of rows) await run(db, `drop schema ${quoted(name)} cascade`);
}

async function migrateAsBackedUp(trx: Db, schema: string, { migrations }: Manifest) {
  await enterSchema(trx, schema);
  await migrate(
    trx,
    migrationsOf(schema).filter(({ name }) => migrations[schema]?.includes(name)),
  );
  // A table cannot be altered while it has checks put off.
  await run(trx, 'set constraints all immediate');
}

async function* partsBeforeFiles(path: string, isWanted: (entry: Entry) => boolean) {
  for await (const part of readArchive(path)) {
    if (part.entry.kind === 'file') return;
    if (isWanted(part.entry)) yield part;
  }
}

/** A schema's sequences are its last part. */
async function* partsOfSchema(path: string, schema: string) {
  const isOwn = (entry: Entry) => 'schema' in entry && entry.schema === schema;
  for await (const part of partsBeforeFiles(path, isOwn)) {
    yield part;
    if (part.entry.kind === 'sequences') return;
  }
}
