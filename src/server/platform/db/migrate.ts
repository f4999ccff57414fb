import { sql } from 'kysely';
import type { Db } from './kysely.ts';

export interface Migration {
  name: string;
  sql: string;
}

export async function appliedMigrations(db: Db, schema?: string): Promise<string[]> {
  const table = sql.id(...(schema ? [schema] : []), 'applied_migrations');
  const { rows } = await sql<{ name: string }>`select name from ${table} order by name`.execute(db);
  return rows.map(({ name }) => name);
}

export function refuseNewerData(applied: string[], migrations: readonly Migration[]): void {
  const unknown = applied.find((name) => !migrations.some((known) => known.name === name));
  if (unknown)
    throw new Error(
      `This data was written by a newer release of Trellis (migration ${unknown}). Upgrade Trellis to open it.`,
    );
}

/** Brings the schema that the open transaction points at up to date. Other processes wait their turn. */
export async function migrate(trx: Db, migrations: readonly Migration[]): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('trellis migrations'))`.execute(trx);
  await sql`create table if not exists applied_migrations (name text primary key, applied_at timestamptz not null default now())`.execute(
    trx,
  );

  const applied = await appliedMigrations(trx);
  refuseNewerData(applied, migrations);

  for (const migration of migrations.filter(({ name }) => !applied.includes(name))) {
    await sql.raw(migration.sql).execute(trx);
    await sql`insert into applied_migrations (name) values (${migration.name})`.execute(trx);
  }
}
