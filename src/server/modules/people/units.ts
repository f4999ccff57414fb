import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/people.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { byName, isAnyOf, namedOrNull, pageFrom } from '#platform/db/sql.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { nameKey } from '#platform/text-search.ts';
import { lockDirectory } from './directory.ts';
import { peopleChanged } from './events.ts';

/** A subquery for the ids of these units and of all under them. */
export const unitsWithin = (ids: readonly number[]) => sql<number>`(
  with recursive within (id) as (
    select id from org_units where ${isAnyOf('id', ids)}
    union
    select unit.id from org_units unit join within on unit.parent_id = within.id
  )
  select id from within
)`;

export function listUnits(
  { db }: Context,
  { q, ...paging }: CheckedInput<typeof contract.listUnits>,
) {
  const query = db
    .selectFrom('orgUnits as unit')
    .leftJoin('orgUnits as parent', 'parent.id', 'unit.parentId')
    .select(['unit.id', 'unit.name', namedOrNull('parent').as('parent')])
    .select([
      sql<number>`(select count(*) from people where unit_id = unit.id and status <> 'left')`.as(
        'peopleCount',
      ),
      sql<number>`(select count(*) from org_units where parent_id = unit.id)`.as('unitsCount'),
    ])
    .where(sql<boolean>`strpos(unit.name_key, ${nameKey(q)}) > 0`);
  return pageFrom(query.orderBy(byName('unit.name')).orderBy('unit.id'), paging);
}

/** For a unit that holds only other units, and so is in no people file. */
export function createUnit(outer: Context, { name }: { name: string }) {
  return transaction(outer, async (ctx) => {
    await lockDirectory(ctx);
    // A people file names a unit by its name alone.
    const namesake = await ctx.db
      .selectFrom('orgUnits')
      .select('id')
      .where('nameKey', '=', nameKey(name))
      .executeTakeFirst();
    if (namesake) throw invalidField('name', 'nameTaken');
    return ctx.db
      .insertInto('orgUnits')
      .values({ name, nameKey: nameKey(name) })
      .returning(['id', 'name'])
      .executeTakeFirstOrThrow();
  });
}

export function moveUnit(
  outer: Context,
  { id, parentId }: CheckedInput<typeof contract.moveUnit>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    await lockDirectory(ctx);
    const findUnit = (unitId: number) =>
      ctx.db
        .selectFrom('orgUnits')
        .select(['name', sql<boolean>`id in ${unitsWithin([id])}`.as('isWithin')])
        .where('id', '=', unitId)
        .executeTakeFirst();
    const { name } = found(await findUnit(id));
    const parent = parentId === null ? null : await findUnit(parentId);
    if (parent === undefined) throw invalidField('parentId', 'unknownItem');
    if (parent?.isWithin) throw new Problem('unitCycle', { unit: name, parent: parent.name });

    await ctx.db.updateTable('orgUnits').set({ parentId }).where('id', '=', id).execute();
    await recordAudit(ctx, 'unit.moved', {
      details: { unitId: id, parentId, title: name, parent: parent?.name ?? null },
    });
    const moved = await ctx.db
      .selectFrom('people')
      .select('id')
      .where('unitId', 'in', unitsWithin([id]))
      .execute();
    await peopleChanged.publish(ctx, { personIds: moved.map((person) => person.id), leftIds: [] });
  });
}
