import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { sql } from 'kysely';
import type { Db } from '../db/kysely.ts';
import { quoted, run, type Table } from './catalogue.ts';

const bytesAtOnce = 1024 * 1024;

export const packRows = (lines: string[]) => promisify(gzip)(`[${lines.join(',\n')}]`);
export const unpackRows = async (body: Buffer) => (await promisify(gunzip)(body)).toString();

/** Reads a query's one column, `line`, about a megabyte at a time. It needs a transaction. */
export async function* linesOf(trx: Db, query: string, mostRows = 5000) {
  await run(trx, `declare backup no scroll cursor for ${query}`);
  for (let wanted = 50; ;) {
    const { rows } = await sql<{ line: string }>`fetch ${sql.lit(wanted)} from backup`.execute(trx);
    const lines = rows.map(({ line }) => line);
    if (lines.length > 0) yield lines;
    if (lines.length < wanted) break;
    const bytes = lines.reduce((sum, line) => sum + line.length, 1);
    wanted = Math.min(mostRows, Math.ceil((wanted * bytesAtOnce) / bytes));
  }
  await run(trx, 'close backup');
}

/** Each row as a JSON array of its values' texts. */
export function rowsOf(trx: Db, schema: string, { name, columns, hasLongValues }: Table) {
  const values = columns.map((column) => `${quoted(column.name)}::text`).join(', ');
  const query = `select array_to_json(array[${values}])::text as line from ${quoted(schema, name)}`;
  // A run of short rows says nothing of the next ones.
  return linesOf(trx, query, hasLongValues ? 100 : undefined);
}

export async function insertRows(trx: Db, table: Table, columns: string[], body: Buffer) {
  const values = columns.map((name, index) => {
    const type = table.columns.find((column) => column.name === name)?.type;
    if (!type) throw new Error(`The table ${table.name} has no column ${name}.`);
    return `(item ->> ${index})::${type}`;
  });
  await sql`
    insert into ${sql.raw(`${quoted(table.name)} (${columns.map((name) => quoted(name)).join(', ')})`)}
    overriding system value
    select ${sql.raw(values.join(', '))} from jsonb_array_elements(${await unpackRows(body)}::text::jsonb) item
  `.execute(trx);
}
