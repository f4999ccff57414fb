import { sql } from 'kysely';
import type { Context } from '#platform/context.ts';
import { inputRows } from '#platform/db/sql.ts';
import { categoryHierarchy } from '../editing/hierarchy.ts';
import { readEdition, writeEdition, type EditionMerger } from './editions.ts';
import type { Link, SkillSet } from './skill-set.ts';

interface Fields {
  name: string;
  parentId: number | null;
}

/** Where each external id leads. That of a deleted category leads to the one above it, or to none. */
export type CategoryIds = Map<string | null, number | null>;

/** Takes the links between categories out of `unused`. */
export async function saveCategories<L extends Link>(
  ctx: Context,
  set: SkillSet<L>,
  merger: EditionMerger,
  unused: Set<L>,
): Promise<CategoryIds> {
  await sql`
    insert into skill_categories (external_id, name)
    select * from ${inputRows(set.categories, { externalId: 'text', name: 'text' })}
    where external_id not in (select external_id from removed_categories)
    on conflict do nothing
  `.execute(ctx.db);
  const stored = await ctx.db.selectFrom('skillCategories').selectAll().execute();
  const removed = await ctx.db.selectFrom('removedCategories').selectAll().execute();
  const ids: CategoryIds = new Map([
    ...stored.map(({ externalId, id }) => [externalId, id] as const),
    ...removed.map(({ externalId, intoId }) => [externalId, intoId] as const),
  ]);

  const names = new Map<string | null, string>(
    set.categories.map(({ externalId, name }) => [externalId, name]),
  );
  const parentLinks = new Map<string | null, L>();
  for (const link of set.broader) {
    if (!ids.has(link.from) || !ids.has(link.to) || link.from === link.to) continue;
    parentLinks.set(link.from, link);
    unused.delete(link);
  }

  const edition = await readEdition<Fields>(ctx, 'category', set.source);
  const hierarchy = await categoryHierarchy(ctx);
  const said = [];
  const changed = [];
  for (const { id, externalId, ...own } of stored) {
    const link = parentLinks.get(externalId);
    const given = { name: names.get(externalId), parentId: link && ids.get(link.to) };
    if (!link && !given.name) continue;
    const before = edition.get(id);
    const name = merger.value(before?.name, own.name, given.name);
    let parentId = merger.value(before?.parentId, own.parentId, given.parentId);
    if (parentId !== own.parentId) {
      if (link && parentId && !hierarchy.add(id, parentId)) {
        unused.add(link);
        parentId = own.parentId;
      } else if (own.parentId) hierarchy.remove(id, own.parentId);
    }
    said.push({ id, fields: given });
    if (name !== own.name || parentId !== own.parentId) changed.push({ id, name, parentId });
  }

  await sql`
    update skill_categories set name = input.name, parent_id = input.parent_id, version = version + 1
    from ${inputRows(changed, { id: 'bigint', name: 'text', parentId: 'bigint' })} where skill_categories.id = input.id
  `.execute(ctx.db);
  await writeEdition(ctx, 'category', set.source, said);
  return ids;
}
