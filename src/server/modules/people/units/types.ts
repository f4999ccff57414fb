import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/units.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import { nameKey } from '#platform/text-search.ts';
import { lockDirectory } from '../directory.ts';

export async function listUnitTypes({ db }: Context) {
  const items = await db
    .selectFrom('unitTypes')
    .select(['id', 'label', 'position as index', 'isEnabled'])
    .orderBy('position')
    .execute();
  return { items };
}

export function saveUnitTypes(
  outer: Context,
  { types }: CheckedInput<typeof contract.saveUnitTypes>,
) {
  return transaction(outer, async (ctx) => {
    await lockDirectory(ctx);
    const known = new Set((await listUnitTypes(ctx)).items.map(({ id }) => id));
    const ids = types.flatMap(({ id }) => id ?? []);
    const kept = new Set(ids);
    if (!kept.isSubsetOf(known)) throw invalidField('types', 'unknownItem');
    if (
      kept.size < ids.length ||
      new Set(types.map(({ label }) => nameKey(label))).size < types.length
    )
      throw invalidField('types', 'repeated');

    const isDropped = isAnyOf('id', [...known.difference(kept)]);
    const used = await ctx.db
      .selectFrom('unitTypes')
      .select('label')
      .where(isDropped)
      .where(sql<boolean>`id in (select type_id from org_units)`)
      .executeTakeFirst();
    if (used) throw new Problem('unitTypeInUse', { name: used.label });
    await ctx.db.deleteFrom('unitTypes').where(isDropped).execute();

    for (const [position, { id, ...type }] of types.entries()) {
      const row = { ...type, position };
      if (id) await ctx.db.updateTable('unitTypes').set(row).where('id', '=', id).execute();
      else await ctx.db.insertInto('unitTypes').values(row).execute();
    }
    await recordAudit(ctx, 'unit.types_changed', {
      details: { after: types.map(({ label }) => label).join(', ') },
    });
    return listUnitTypes(ctx);
  });
}
