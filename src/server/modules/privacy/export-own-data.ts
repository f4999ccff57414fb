import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { recordAudit } from '#modules/audit/api.ts';
import { findFiles } from '#modules/files/api.ts';
import { inBatches } from '#platform/batches.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { idsFrom } from '#platform/db/sql.ts';
import type { PersonRule, Subject } from '#platform/personal-data.ts';
import { writeZip, type ZipEntry } from '#platform/write-zip.ts';
import { privacyTopics } from '#rules/privacy.ts';
import { allRules, linksOf, rowsOf } from './rules.ts';
import { findSubject } from './subject.ts';

/** A zip without the 64-bit extension ends at 4 GB. */
const mostFileBytes = 3 * 1024 ** 3;

/** What an id stands for, so that the export can be read without Trellis. */
const labels: Record<string, [name: string, table: string, column: string]> = {
  cardId: ['card', 'cards', 'title'],
  skillId: ['skill', 'skills', 'name'],
  roleId: ['jobRole', 'jobRoles', 'title'],
  groupId: ['group', 'groups', 'name'],
  channelId: ['channel', 'channels', 'name'],
  opportunityId: ['opportunity', 'opportunities', 'title'],
};

/** The columns of each table, in camelCase, without search words. */
export async function loadColumns({ db }: Context): Promise<Map<string, string[]>> {
  const { rows } = await sql<{ table: string; columns: string[] }>`
    select relname as table, array_agg(attname::text order by attnum) as columns
    from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = current_schema()::regnamespace and relkind = 'r' and attnum > 0 and not attisdropped and atttypid <> 'tsvector'::regtype
    group by relname
  `.execute(db);
  return new Map(rows.map(({ table, columns }) => [camelCase(table), columns.map(camelCase)]));
}

export const camelCase = (name: string) =>
  name.replaceAll(/_(\w)/g, (_, next: string) => next.toUpperCase());

export function exportedColumns(rule: PersonRule, columns: Map<string, string[]>): string[] {
  const hidden: string[] = rule.hides ?? [];
  return rule.shows ?? (columns.get(rule.table) ?? []).filter((column) => !hidden.includes(column));
}

async function readRows(ctx: Context, rule: PersonRule, subject: Subject, columns: string[]) {
  const table = sql.table(rule.table);
  const labelled = Object.entries(labels)
    .filter(([column]) => columns.includes(column))
    .map(
      ([column, [name, source, text]]) =>
        sql`(select ${sql.ref(text)} from ${sql.table(source)} label where label.id = ${table}.${sql.ref(column)}) as ${sql.ref(name)}`,
    );
  const added = Object.entries(rule.adds ?? {}).map(
    ([name, value]) => sql`${value} as ${sql.ref(name)}`,
  );
  const { rows } = await sql`
    select ${sql.join([...columns.map((column) => sql.ref(column)), ...labelled, ...added])} from ${table}
    where ${rowsOf(ctx, rule, subject)} and ${rule.showsWhere ?? sql`true`} order by 1
  `.execute(ctx.db);
  return rows;
}

const rowsAtOnce = 1000;

/** As `JSON.stringify` would write it, a little at a time, so that other requests get their turn. */
async function* writeLists(lists: Record<string, unknown[]>) {
  let before = '{';
  for (const [name, rows] of Object.entries(lists)) {
    yield Buffer.from(`${before}\n  ${JSON.stringify(name)}: [`);
    before = '';
    for (const batch of inBatches(rows, rowsAtOnce)) {
      // Two levels down, for their indent, and then without those levels' brackets.
      const text = JSON.stringify([batch], null, 2).slice('[\n  ['.length, -'\n  ]\n]'.length);
      yield Buffer.from(before + text);
      before = ',';
      await setImmediate();
    }
    yield Buffer.from('\n  ]');
    before = ',';
  }
  yield Buffer.from('\n}');
}

async function* records(ctx: Context, subject: Subject): AsyncGenerator<ZipEntry> {
  const tables = await loadColumns(ctx);
  for (const topic of privacyTopics) {
    const found: Record<string, unknown[]> = {};
    for (const rule of allRules(ctx).filter((each) => each.topic === topic)) {
      const columns = exportedColumns(rule, tables);
      const rows = columns.length > 0 ? await readRows(ctx, rule, subject, columns) : [];
      // What the person did to others' rows is named for the part that they played.
      const name = topic === 'actions' ? `${rule.table}.${String(rule.by)}` : rule.table;
      if (rows.length > 0) found[name] = [...(found[name] ?? []), ...rows];
      if (rule.summary)
        found[rule.summary.name] = (
          await rule.summary.query(subject, ctx.clock.now()).execute(ctx.db)
        ).rows;
    }
    if (Object.values(found).some((rows) => rows.length > 0))
      yield { path: `${topic}.json`, isCompressible: true, content: writeLists(found) };
  }
}

async function* files(ctx: Context, subject: Subject): AsyncGenerator<ZipEntry> {
  const links = allRules(ctx).flatMap((rule) =>
    rule.files ? [linksOf(rule.table, rule.files, rowsOf(ctx, rule, subject))] : [],
  );
  const ids = await idsFrom(
    ctx.db,
    sql`select distinct file_id from file_links where ${sql.join(links, sql` or `)} order by 1`,
  );
  const leftOut = [];
  let bytes = 0;
  for (const { id, name, size, availability } of await findFiles(ctx, ids)) {
    const stored = await ctx.db
      .selectFrom('files')
      .select('key')
      .where('id', '=', id)
      .executeTakeFirst();
    const fits = bytes + size <= mostFileBytes;
    const content =
      stored && fits && availability === 'ready' && (await ctx.services.store.read(stored.key));
    if (content) {
      bytes += size;
      yield { path: `files/${id}-${name.replaceAll(/[\\/:*?"<>|\p{Cc}]/gu, '_')}`, content };
    } else leftOut.push({ id, name, size, reason: fits ? 'unavailable' : 'tooLarge' });
  }
  if (leftOut.length > 0)
    yield { path: 'files-left-out.json', content: [Buffer.from(JSON.stringify(leftOut, null, 2))] };
}

export async function exportOwnData(ctx: UserContext) {
  await recordAudit(ctx, 'privacy.exported', { personId: ctx.actor.id });
  const subject = await findSubject(ctx, ctx.actor.id);
  async function* entries() {
    yield* records(ctx, subject);
    yield* files(ctx, subject);
  }
  return { fileName: 'my-data.zip', content: writeZip(entries()) };
}
