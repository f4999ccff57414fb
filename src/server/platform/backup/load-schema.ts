import { sql } from 'kysely';
import type { Db } from '../db/kysely.ts';
import { quoted, run, type Table } from './catalogue.ts';
import type { Part } from './entries.ts';
import { insertRows } from './rows.ts';

/**
 * Replaces the rows of these tables, in the schema that the transaction points at. Triggers stay off, so that rows
 * arrive exactly as they left. Foreign keys are dropped and added again, which checks them, and needs no superuser.
 */
export async function loadSchema(trx: Db, tables: Table[], parts: AsyncIterable<Part>) {
  const { rows: keys } = await sql<{ owner: string; name: string; definition: string }>`
    select relname::text as owner, conname::text as name, pg_get_constraintdef(pg_constraint.oid) as definition
    from pg_constraint join pg_class on pg_class.oid = conrelid
    where contype = 'f' and conparentid = 0 and connamespace = current_schema()::text::regnamespace
      and relname = any(${tables.map(({ name }) => name)}::text[])`.execute(trx);
  const each = <Item>(items: Item[], statement: (item: Item) => string) =>
    run(trx, `${items.map((item) => `${statement(item)};`).join('\n')} select`);

  await each(
    keys,
    ({ owner, name }) => `alter table ${quoted(owner)} drop constraint ${quoted(name)}`,
  );
  await each(tables, ({ name }) => `alter table ${quoted(name)} disable trigger user`);
  await each(tables, ({ name }) => `delete from ${quoted(name)}`);

  const filled = new Set<string>();
  for await (const { entry, body } of parts) {
    if (entry.kind === 'rows') {
      const table = tables.find(({ name }) => name === entry.table);
      if (!table) throw new Error(`The backup's migrations make no table ${entry.table}.`);
      await insertRows(trx, table, entry.columns, body);
      filled.add(table.name);
    } else if (entry.kind === 'sequences') {
      for (const [name, value] of Object.entries(entry.values))
        await sql`select setval(${quoted(name)}::text::regclass, ${value}::text::bigint)`.execute(
          trx,
        );
    }
  }

  await run(trx, 'set constraints all immediate');
  await each([...filled], (name) => `analyze ${quoted(name)}`);
  await each(
    keys,
    ({ owner, name, definition }) =>
      `alter table ${quoted(owner)} add constraint ${quoted(name)} ${definition}`,
  );
  await each(tables, ({ name }) => `alter table ${quoted(name)} enable trigger user`);
}
