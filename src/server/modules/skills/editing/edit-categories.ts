import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/taxonomy-editing.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { byName, namedOrNull, pageFrom, positionIn } from '#platform/db/sql.ts';
import { found, invalidField } from '#platform/problem.ts';
import { nameKey } from '#platform/text-search.ts';
import { categoryHierarchy } from './hierarchy.ts';
import { checkVersion, lockTaxonomy, nextVersion } from './shared.ts';

export function listManagedCategories(
  ctx: Context,
  { q, parentId, ...paging }: CheckedInput<typeof contract.listManagedCategories>,
) {
  const position = positionIn('category.name', q);
  let query = ctx.db
    .selectFrom('skillCategories as category')
    .leftJoin('skillCategories as parent', 'parent.id', 'category.parentId')
    .select([
      'category.id',
      'category.name',
      'category.version',
      namedOrNull('parent').as('parent'),
      sql<number>`(
        select count(*) from skill_category_links join skills on skills.id = skill_id where category_id = category.id and retired_at is null
      )`.as('skills'),
      sql<number>`(select count(*) from skill_categories where parent_id = category.id)`.as(
        'categories',
      ),
    ]);
  if (parentId) query = query.where('category.parentId', '=', parentId);
  query = q
    ? query.where(position, '>', 0).orderBy(position)
    : query.orderBy(sql`category.parent_id is not null`);
  return pageFrom(query.orderBy(byName('category.name')).orderBy('category.id'), paging);
}

const findCategory = ({ db }: Context, id: number) =>
  db.selectFrom('skillCategories').selectAll().where('id', '=', id).executeTakeFirst();

async function checkPlace(ctx: Context, { name, parentId }: contract.CategoryFields, id = 0) {
  if (parentId && !(await findCategory(ctx, parentId)))
    throw invalidField('parentId', 'unknownItem');
  if (parentId && !(await categoryHierarchy(ctx)).add(id, parentId))
    throw invalidField('parentId', 'insideItself');
  const siblings = await ctx.db
    .selectFrom('skillCategories')
    .select('name')
    .where('parentId', 'is not distinct from', parentId)
    .where('id', '<>', id)
    .execute();
  if (siblings.some((other) => nameKey(other.name) === nameKey(name)))
    throw invalidField('name', 'nameTaken');
}

export function createCategory(outer: Context, fields: contract.CategoryFields) {
  return transaction(outer, async (ctx) => {
    await lockTaxonomy(ctx);
    await checkPlace(ctx, fields);
    const { id } = await ctx.db
      .insertInto('skillCategories')
      .values({ ...fields, externalId: `own:${randomUUID()}` })
      .returning('id')
      .executeTakeFirstOrThrow();
    await recordAudit(ctx, 'category.created', { details: { categoryId: id, title: fields.name } });
    return { id };
  });
}

export function updateCategory(
  outer: Context,
  { id, version, ...fields }: CheckedInput<typeof contract.updateCategory>,
) {
  return transaction(outer, async (ctx) => {
    await lockTaxonomy(ctx);
    checkVersion(found(await findCategory(ctx, id)), { version });
    await checkPlace(ctx, fields, id);
    await ctx.db
      .updateTable('skillCategories')
      .set({ ...fields, version: nextVersion })
      .where('id', '=', id)
      .execute();
    await recordAudit(ctx, 'category.updated', { details: { categoryId: id, title: fields.name } });
  });
}

export function deleteCategory(outer: Context, { id }: { id: number }) {
  return transaction(outer, async (ctx) => {
    await lockTaxonomy(ctx);
    const { name, parentId, externalId } = found(await findCategory(ctx, id));
    const statements = [
      sql`
        with moved as (delete from skill_category_links where category_id = ${id} returning skill_id)
        insert into skill_category_links select skill_id, ${parentId} from moved where ${parentId !== null} on conflict do nothing
      `,
      sql`update skill_categories set parent_id = ${parentId}, version = version + 1 where parent_id = ${id}`,
      sql`update removed_categories set into_id = ${parentId} where into_id = ${id}`,
      sql`delete from skill_categories where id = ${id}`,
    ];
    for (const statement of statements) await statement.execute(ctx.db);
    if (externalId)
      await ctx.db
        .insertInto('removedCategories')
        .values({ externalId, intoId: parentId })
        .execute();
    await recordAudit(ctx, 'category.deleted', { details: { categoryId: id, title: name } });
  });
}
