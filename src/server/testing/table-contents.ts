import { hash } from 'node:crypto';
import { sql } from 'kysely';
import type { Database } from '#platform/db/database.ts';

export interface TableContents {
  columns: string[];
  /** A hash of each, sorted. */
  rows: string[];
}

/**
 * Every table but the job queue's, as `schema.table`. It shares no code with backups, so that it can judge them.
 * With `earlier`, only the columns that a table had then are read.
 */
export function readTables(database: Database, earlier: Record<string, TableContents> = {}) {
  return database
    .schema('public')
    .transaction()
    .execute(async (trx) => {
      await sql`set local timezone = 'UTC'`.execute(trx);
      const { rows: tables } = await sql<{ name: string; columns: string[] }>`
        select format('%I.%I', nspname, relname) as name, jsonb_agg(attname order by attnum) as columns
        from pg_class join pg_namespace on pg_namespace.oid = relnamespace join pg_attribute on attrelid = pg_class.oid
        where relkind = 'r' and attnum > 0 and not attisdropped and (nspname = 'public' or starts_with(nspname, 'org_'))
        group by 1 order by 1`.execute(trx);

      const contents: Record<string, TableContents> = {};
      for (const { name, columns } of tables) {
        const known = earlier[name]?.columns ?? columns;
        const added = columns.filter((column) => !known.includes(column));
        const { rows } = await sql<{ hash: string }>`
          select md5((to_jsonb(whole) - ${added}::text[])::text) as hash from ${sql.raw(name)} whole
        `.execute(trx);
        contents[name] = { columns, rows: rows.map((row) => row.hash).toSorted() };
      }
      return contents;
    });
}

/** One short line for each table: its count of rows, and a hash of them all. */
export const digestOf = (tables: Record<string, TableContents>) =>
  Object.fromEntries(
    Object.entries(tables).map(([name, { rows }]) => [
      name,
      `${rows.length} ${hash('sha256', rows.join()).slice(0, 16)}`,
    ]),
  );

/** Sequences, and what a restore takes away and must put back. */
export async function readStructure(database: Database): Promise<string[]> {
  const { rows } = await database.execute(`
    with own as (select oid, nspname from pg_namespace where nspname = 'public' or starts_with(nspname, 'org_'))
    select concat_ws(' ', schemaname, sequencename, last_value) as line from pg_sequences where schemaname in (select nspname from own)
    union all select concat_ws(' ', nspname, conname, convalidated, confdeltype, condeferrable)
      from pg_constraint join own on own.oid = connamespace where contype = 'f'
    union all select concat_ws(' ', nspname, relname, tgname, tgenabled)
      from pg_trigger join pg_class on pg_class.oid = tgrelid join own on own.oid = relnamespace where not tgisinternal`);
  return rows.map(({ line }) => String(line)).toSorted();
}
