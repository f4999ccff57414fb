import { sql } from 'kysely';
import type { Context } from '#platform/context.ts';
import { inputRows } from '#platform/db/sql.ts';

export const linkKinds = ['categories', 'broader', 'related'] as const;
export type LinkKind = (typeof linkKinds)[number];

/** From a skill to a category or another skill. */
export interface Pair {
  fromId: number;
  toId: number;
}

const tables = {
  categories: { table: sql`skill_category_links`, to: sql`category_id` },
  broader: { table: sql`broader_skills`, to: sql`broader_id` },
  related: { table: sql`related_skills`, to: sql`related_id` },
};

/** The pairs as they are stored: a relation goes both ways. */
export const asStored = (kind: LinkKind, pairs: Pair[]): Pair[] =>
  kind === 'related'
    ? pairs.flatMap((pair) => [pair, { fromId: pair.toId, toId: pair.fromId }])
    : pairs;

const rowsOf = (kind: LinkKind, pairs: Pair[]) =>
  inputRows(asStored(kind, pairs), { fromId: 'bigint', toId: 'bigint' });

export async function changeLinks(
  { db }: Context,
  kind: LinkKind,
  { added = [], removed = [] }: { added?: Pair[]; removed?: Pair[] },
): Promise<void> {
  const { table, to } = tables[kind];
  if (removed.length > 0)
    await sql`delete from ${table} using ${rowsOf(kind, removed)} where skill_id = from_id and ${to} = to_id`.execute(
      db,
    );
  if (added.length > 0)
    await sql`insert into ${table} select * from ${rowsOf(kind, added)} on conflict do nothing`.execute(
      db,
    );
}

/** What a skill links to, retired skills included. */
export async function findLinks({ db }: Context, kind: LinkKind, skillId: number) {
  const { table, to } = tables[kind];
  const isCategory = kind === 'categories';
  const { rows } = await sql<{ id: number; name: string; isRetired: boolean }>`
    select id, name, ${isCategory ? sql`false` : sql`retired_at is not null`} as is_retired
    from ${table} join ${isCategory ? sql`skill_categories` : sql`skills`} on id = ${to}
    where skill_id = ${skillId} order by name collate "und-x-icu", id
  `.execute(db);
  return rows;
}
