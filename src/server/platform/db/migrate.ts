import { sql } from 'kysely';
import type { Db } from './kysely.ts';

export interface Migration {
  name: string;
  sql: string;
}

/** Brings the schema that the open transaction points at up to date. Other processes wait their turn. */
export async function migrate(trx: Db, migrations: readonly Migration[]): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('trellis migrations'))`.execute(trx);
  await sql`create table if not exists applied_migrations (name text primary key, applied_at timestamptz not null default now())`.execute(
    trx,
  );

  const { rows } = await sql<{ name: string }>`select name from applied_migrations`.execute(trx);
  const applied = new Set(rows.map(({ name }) => name));
  const [unknown] = applied.difference(new Set(migrations.map(({ name }) => name)));
  if (unknown)
    throw new Error(
      `This data was written by a newer release of Trellis (migration ${unknown}). Upgrade Trellis to open it.`,
    );

  for (const migration of migrations.filter(({ name }) => !applied.has(name))) {
    await sql.raw(migration.sql).execute(trx);
    await sql`insert into applied_migrations (name) values (${migration.name})`.execute(trx);
  }
}
