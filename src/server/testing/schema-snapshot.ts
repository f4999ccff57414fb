import { sql } from 'kysely';
import type { Db } from '#platform/db/kysely.ts';

// All of this is read from the catalogue, so a new table needs nothing here.
const here = sql`current_schema()::regnamespace`;

/** Changes whenever a table, column, index, constraint, trigger or function is added, altered or dropped. */
export async function structureOf(db: Db): Promise<string | undefined> {
  const { rows } = await sql<{ hash: string }>`
    with own as (select oid from pg_class where relnamespace = ${here})
    select md5(string_agg(part, ' ' order by part)) as hash from (
      select oid::text as part from own
      union all select xmin::text from pg_attribute where attrelid in (table own)
      union all select xmin::text from pg_trigger where tgrelid in (table own)
      union all select xmin::text from pg_constraint where connamespace = ${here}
      union all select xmin::text from pg_proc where pronamespace = ${here}
    ) parts`.execute(db);
  return rows[0]?.hash;
}

/** Returns the script that puts a schema's rows and sequences back as they are now, under whatever name it then has. */
export async function scriptToRestore(db: Db): Promise<string> {
  const { rows: tables } = await sql<{ name: string; columns: string }>`
    select attrelid::regclass::text as name, string_agg(quote_ident(attname), ', ') as columns
    from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = ${here} and relkind = 'r' and attnum > 0 and not attisdropped and attgenerated = ''
    group by attrelid`.execute(db);

  const inserts = tables.map(
    ({ name, columns }) => sql`
      select format(
        'insert into %1$s (%2$s) overriding system value select %2$s from unnest(%3$L::%1$s[])',
        ${name}::text, ${columns}::text, array_agg(whole)
      ) as statement
      from ${sql.raw(name)} whole having count(*) > 0`,
  );
  const sequences = sql`
    select format(
      'select setval(%L, %s, %L)', sequencename, coalesce(last_value, start_value), last_value is not null
    ) as statement
    from pg_sequences where schemaname = current_schema()`;
  const { rows } = await sql<{ statement: string }>`${sql.join(
    [...inserts, sequences],
    sql` union all `,
  )}`.execute(db);

  return [
    // This turns off triggers, and with them foreign keys and the guards of append-only tables.
    'set local session_replication_role = replica',
    // Unlike `delete`, it leaves no trace that could change a query's plan or the order of its rows.
    `truncate ${tables.map(({ name }) => name).join(', ')}`,
    'delete from pg_statistic using pg_class where oid = starelid and relnamespace = current_schema()::regnamespace',
    ...rows.map(({ statement }) => statement),
    'set local session_replication_role = origin',
  ].join(';\n');
}
