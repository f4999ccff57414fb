import { sql } from 'kysely';
import pg from 'pg';
import type { Db } from '../db/kysely.ts';

export const quoted = (...names: string[]) => names.map(pg.escapeIdentifier).join('.');

export const run = (db: Db, statement: string) => sql.raw(statement).execute(db);

/**
 * Points the open transaction at a schema. Rows travel as the text of their values, which is the same on
 * both databases once these settings are.
 */
export const enterSchema = (trx: Db, schema: string) =>
  run(
    trx,
    `set local search_path = ${quoted(schema)}, public; set local timezone = 'UTC'; set local datestyle = 'ISO';
    set local intervalstyle = 'postgres'; set local extra_float_digits = 1; set local bytea_output = 'hex';
    set local statement_timeout = 0; set local idle_in_transaction_session_timeout = 0`,
  );

export interface Table {
  name: string;
  /** Without those that are worked out from others. */
  columns: { name: string; type: string }[];
  hasLongValues: boolean;
}

/** From the catalogue, so that a new table needs nothing here. */
export async function tablesIn(db: Db, schema: string): Promise<Table[]> {
  const { rows } = await sql<Table>`
    select relname::text as name,
      coalesce(pg_relation_size(nullif(reltoastrelid, 0)), 0) > 0 as has_long_values,
      (
        select jsonb_agg(jsonb_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum)
        from pg_attribute where attrelid = pg_class.oid and attnum > 0 and not attisdropped and attgenerated = ''
      ) as columns
    from pg_class
    where relnamespace = ${quoted(schema)}::text::regnamespace and relkind in ('r', 'p') and not relispartition
    order by relname`.execute(db);
  return rows;
}

/** Those that have been used. In `public`, where other programs may have their own, only those of the named tables. */
export async function sequencesIn(db: Db, schema: string, tables?: readonly string[]) {
  const { rows } = await sql<{ name: string; value: string }>`
    select sequencename::text as name, last_value::text as value from pg_sequences
    where schemaname = ${schema} and last_value is not null and (
      ${!tables} or exists (
        select from pg_depend join pg_class on pg_class.oid = refobjid
        where objid = format('%I.%I', schemaname, sequencename)::regclass and relname = any(${tables ?? []}::text[])
      )
    )`.execute(db);
  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}

export async function hasTable(db: Db, schema: string, table: string): Promise<boolean> {
  const { rows } = await sql`
    select from pg_tables where schemaname = ${schema} and tablename = ${table}`.execute(db);
  return rows.length > 0;
}
