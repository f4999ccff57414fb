import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/units.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { isTrue } from '#platform/db/sql.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { nameKey } from '#platform/text-search.ts';
import { lockDirectory } from '../directory.ts';
import { directoryItemDeleting } from '../events.ts';
import { recordChange } from './change-unit.ts';
import { keepFormerUnit } from './former-units.ts';

/** A people file names a unit by its name alone, so no two share one. */
const findByName = ({ db }: Context, name: string) =>
  db.selectFrom('orgUnits').select('id').where('nameKey', '=', nameKey(name)).executeTakeFirst();

const findUnit = ({ db }: Context, id: number) =>
  db.selectFrom('orgUnits').selectAll().where('id', '=', id).executeTakeFirst();

async function checkType({ db }: Context, typeId: number): Promise<void> {
  const type = await db
    .selectFrom('unitTypes')
    .select('id')
    .where('id', '=', typeId)
    .where('isEnabled', '=', true)
    .executeTakeFirst();
  if (!type) throw invalidField('typeId', 'unknownItem');
}

export function createUnit(
  outer: Context,
  { name, parentId, typeId, effectiveDate }: CheckedInput<typeof contract.createUnit>,
) {
  return transaction(outer, async (ctx) => {
    await lockDirectory(ctx);
    if (await findByName(ctx, name)) throw invalidField('name', 'nameTaken');
    if (typeId) await checkType(ctx, typeId);
    if (parentId && !(await findUnit(ctx, parentId))) throw invalidField('parentId', 'unknownItem');

    const { id } = await ctx.db
      .insertInto('orgUnits')
      .values({ name, nameKey: nameKey(name), parentId, typeId, status: 'planned' })
      .returning('id')
      .executeTakeFirstOrThrow();
    await recordChange(ctx, { unitId: id, kind: 'open', parentId: null }, effectiveDate);
    await recordAudit(ctx, 'unit.created', { details: { unitId: id, title: name } });
    return { id, name };
  });
}

/** The id of the unit with this name, which is added at the top if there is none. */
export function ensureUnit(outer: Context, name: string): Promise<number> {
  return transaction(outer, async (ctx) => {
    await lockDirectory(ctx);
    return ((await findByName(ctx, name)) ?? (await createUnit(ctx, { name }))).id;
  });
}

export function updateUnit(
  outer: Context,
  { id, name, typeId, version }: CheckedInput<typeof contract.updateUnit>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    await lockDirectory(ctx);
    const unit = found(await findUnit(ctx, id));
    if (unit.version !== version) throw new Problem('editConflict');
    if (nameKey(name) !== unit.nameKey && (await findByName(ctx, name)))
      throw invalidField('name', 'nameTaken');
    if (typeId && typeId !== unit.typeId) await checkType(ctx, typeId);

    if (name !== unit.name) await keepFormerUnit(ctx, id);
    await ctx.db
      .updateTable('orgUnits')
      .set({ name, nameKey: nameKey(name), typeId, version: version + 1 })
      .where('id', '=', id)
      .execute();
    const before = name === unit.name ? undefined : unit.name;
    await recordAudit(ctx, 'unit.updated', {
      details: { unitId: id, title: name, before, typeId },
    });
  });
}

export function deleteUnit(outer: Context, { id }: { id: number }): Promise<void> {
  return transaction(outer, async (ctx) => {
    await lockDirectory(ctx);
    const { name } = found(await findUnit(ctx, id));
    const isUsed = sql`
      exists (select from people where unit_id = ${id})
        or exists (select from org_units where parent_id = ${id})
        or exists (select from unit_changes where parent_id = ${id} and state = 'scheduled')
    `;
    if (await isTrue(ctx.db, isUsed)) throw new Problem('unitInUse', { name });

    const role = await ctx.db
      .selectFrom('accessRoles')
      .select('name')
      .where('unitId', '=', id)
      .executeTakeFirst();
    if (role) throw new Problem('usedByRole', { role: role.name ?? '' });

    await directoryItemDeleting.publish(ctx, { kind: 'unit', id });
    await keepFormerUnit(ctx, id);
    await ctx.db.deleteFrom('orgUnits').where('id', '=', id).execute();
    await recordAudit(ctx, 'unit.deleted', { details: { unitId: id, title: name } });
  });
}
