import { sql, type ColumnType, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from './kysely.ts';

/** A `jsonb` column. Write it with `jsonb()`: the driver would send a bare array as a PostgreSQL array. */
export type Jsonb<T> = ColumnType<
  T,
  RawBuilder<T> | Extract<T, null>,
  RawBuilder<T> | Extract<T, null>
>;

export const jsonb = <T>(value: T) => sql<T>`${JSON.stringify(value)}::jsonb`;

/** `column in (...)` with one parameter, for a list of any length, empty included. */
export const isAnyOf = (column: string, ids: readonly number[]) =>
  sql<boolean>`${sql.ref(column)} = any(${ids}::bigint[])`;

/** For sorting names as people expect, whatever the database's own collation. */
export const byName = (column: string) => sql`${sql.ref(column)} collate "und-x-icu"`;

/** Where this text starts in a column or an expression, whatever the case and the database's own collation, or 0. */
export const positionIn = (column: string | RawBuilder<unknown>, text: string) =>
  sql<number>`strpos(lower((${typeof column === 'string' ? sql.ref(column) : column}) collate "und-x-icu"), lower(${text} collate "und-x-icu"))`;

/** For short lists, which have no search column. */
export const contains = (column: string | RawBuilder<unknown>, text: string) =>
  sql<boolean>`${positionIn(column, text)} > 0`;

/** The id and name of a left-joined table as one value, or null where the join found nothing. */
export function namedOrNull(table: string) {
  const [id, name] = [sql.ref(`${table}.id`), sql.ref(`${table}.name`)];
  return sql<{
    id: number;
    name: string;
  } | null>`case when ${id} is not null then json_build_object('id', ${id}, 'name', ${name}) end`;
}

/**
 * Objects as a table named `input`, sent as one parameter, for set-based writes.
 * `columns` gives the SQL type of each property. The columns are named in snake_case.
 */
export function inputRows<Row extends object>(
  rows: readonly Row[],
  columns: { [Key in keyof Row]?: string },
): RawBuilder<unknown> {
  const entries: [string, string | undefined][] = Object.entries(columns);
  const asSent = sql.raw(entries.map(([name, type]) => `"${name}" ${type}`).join(', '));
  const renamed = sql.join(
    entries.map(([name]) => sql`${sql.raw(`"${name}"`)} as ${sql.ref(name)}`),
  );
  return sql`(select ${renamed} from jsonb_to_recordset(${jsonb(rows)}) as sent (${asSent})) as input`;
}

/** The ids that a one-column query selects, or that a write returns. They come as one value, which is quick for very many. */
export async function idsFrom(db: Db, statement: RawBuilder<unknown>): Promise<number[]> {
  const query = sql<{
    ids: number[] | null;
  }>`with found (id) as (${statement}) select jsonb_agg(id) as ids from found`;
  return (await query.execute(db)).rows[0]?.ids ?? [];
}

/** Asks the database whether a condition holds. */
export async function isTrue(db: Db, condition: RawBuilder<unknown>): Promise<boolean> {
  return (await sql`select where ${condition}`.execute(db)).rows.length > 0;
}

export interface Paging {
  page: number;
  pageSize: number;
}

/** One page of an ordered query, with the count of all its rows. */
export async function pageFrom<DB, Table extends keyof DB, Row>(
  query: SelectQueryBuilder<DB, Table, Row>,
  { page, pageSize }: Paging,
) {
  const items = await query
    .limit(pageSize)
    .offset((page - 1) * pageSize)
    .execute();
  if (page === 1 && items.length < pageSize) return { items, total: items.length };

  const { total } = await query
    .clearSelect()
    .clearOrderBy()
    .select(sql<number>`count(*)`.as('total'))
    .$castTo<{ total: number }>()
    .executeTakeFirstOrThrow();
  return { items, total };
}

/** As `pageFrom`, in one statement. It is quicker where all the rows have to be found anyway, to be sorted. */
export async function pageWithCount<DB, Table extends keyof DB, Row extends object>(
  query: SelectQueryBuilder<DB, Table, Row>,
  paging: Paging,
): Promise<{ items: Row[]; total: number }> {
  const items = await query
    .select(sql<number>`count(*) over ()`.as('total'))
    .$castTo<Row & { total: number }>()
    .limit(paging.pageSize)
    .offset((paging.page - 1) * paging.pageSize)
    .execute();
  // A page past the end has no row to carry the count.
  if (items.length === 0 && paging.page > 1) return pageFrom(query, paging);
  return { items, total: items[0]?.total ?? 0 };
}

const lockKey = (name: string) => sql`hashtextextended(current_schema() || ' ' || ${name}, 0)`;

const heldLocks = new WeakMap<Db, Set<string>>();

/** Waits for a named lock within this organisation, and holds it until the transaction ends. */
export async function lock(
  db: Db,
  name: string,
  mode: 'exclusive' | 'shared' = 'exclusive',
): Promise<void> {
  if (!db.isTransaction) throw new Error(`The lock ${name} was taken outside a transaction.`);
  const held = heldLocks.get(db) ?? new Set();
  if (held.has(`${mode} ${name}`)) return;
  const take = sql.raw(
    mode === 'shared' ? 'pg_advisory_xact_lock_shared' : 'pg_advisory_xact_lock',
  );
  await sql`select ${take}(${lockKey(name)})`.execute(db);
  heldLocks.set(db, held.add(`${mode} ${name}`));
}

/** As a shared `lock`, but says no where that would wait. */
export async function tryToShare(db: Db, name: string): Promise<boolean> {
  const taken = sql<{
    isTaken: boolean;
  }>`select pg_try_advisory_xact_lock_shared(${lockKey(name)}) as is_taken`;
  return (await taken.execute(db)).rows[0]?.isTaken ?? false;
}

/** Tells the planner about a bulk change at once. The embedded database would not notice for an hour. */
export async function analyse(db: Db, ...tables: (keyof Tables)[]): Promise<void> {
  await sql`analyze ${sql.join(tables.map((table) => sql.table(table)))}`.execute(db);
}
