import assert from 'node:assert/strict';
import { trellis, type Settings } from '#testing/process.ts';
import { scratchFile } from '#testing/scratch.ts';
import { newOrganisation, withSql, type Sql } from '../organisation.ts';
import { peopleFile } from '../people-file.ts';
import { assignmentsSql, learningSql } from './learning.ts';
import { fillLibrary } from './library.ts';
import { peopleSql } from './people.ts';
import type { Size } from './size.ts';
import { socialSql } from './social.ts';
import { evidenceSql, fillTaxonomy, marketplaceSql } from './talent.ts';

/** Making an index afterwards is many times faster than keeping it up row by row. */
async function withoutIndexes(sql: Sql, tables: string[], fill: string) {
  const indexes = await sql<{ remove: string; restore: string }>(
    `select coalesce('alter table ' || indrelid::regclass || ' drop constraint ' || conname, 'drop index ' || indexrelid::regclass) as remove,
      coalesce('alter table ' || indrelid::regclass || ' add constraint ' || conname || ' ' || pg_get_constraintdef(pg_constraint.oid), pg_get_indexdef(indexrelid)) as restore
    from pg_index left join pg_constraint on conindid = indexrelid and contype = 'u'
    where indrelid = any($1::regclass[]) and not indisprimary`,
    [tables],
  );
  for (const { remove } of indexes) await sql(remove);
  await sql(fill);
  for (const { restore } of indexes) await sql(restore);
  await sql(`analyze ${tables.join()}`);
}

const setSequencesSql = `select setval(pg_get_serial_sequence('cards', 'id'), max(id)) from cards`;

/** People are imported as in real life. The rest would take days through the API, so it is written as rows. */
export async function buildCompany(size: Size): Promise<Settings> {
  const settings = await newOrganisation('postgres');
  const file = scratchFile(peopleFile(size.people - 1));
  const imported = await trellis(settings, 'import', 'people', file);
  assert.equal(imported.code, 0, imported.stderr);

  await withSql(settings, async (sql) => {
    // As a replica, it checks no foreign key and runs no trigger, which would take an hour.
    await sql(`set session_replication_role = replica; set work_mem = '512MB'; set maintenance_work_mem = '1GB';
      set temp_buffers = '1GB'; set jit = off; set synchronous_commit = off; select setseed(0); analyze`);
    await fillTaxonomy(sql, size);
    await sql(peopleSql(size));
    await fillLibrary(sql, size);
    await sql(`${setSequencesSql}; analyze`);
    await withoutIndexes(sql, ['skill_evidence'], evidenceSql(size));
    await sql(marketplaceSql(size));
    await withoutIndexes(sql, ['enrolments', 'completions'], learningSql(size));
    await sql(assignmentsSql(size));
    await sql(socialSql(size));
    await sql('vacuum full people, cards, person_facts, opportunities');
    await sql('vacuum (freeze, analyze)');
    const [made] = await sql<{ count: string }>('select count(*) from completions');
    assert.equal(Number(made?.count), size.completions);
  });
  return settings;
}
