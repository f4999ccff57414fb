import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/units.ts';
import type { Context } from '#platform/context.ts';
import { byName, namedOrNull, pageFrom } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import { nameKey } from '#platform/text-search.ts';
import { presentTree, treeOn, unitsUnder } from './tree.ts';

const type = sql<contract.UnitType | null>`(
  select json_build_object('id', id, 'label', label, 'index', position, 'is_enabled', is_enabled)
  from unit_types where id = unit.type_id
)`;

const peopleCount = sql<number>`(select count(*) from people where unit_id = unit.id and status <> 'left')`;

const peopleWithin = sql<number>`(
  select count(*) from people where unit_id = any(array${unitsUnder(sql`select unit.id`)}) and status <> 'left'
)`;

const ancestors = sql<{ id: number; name: string }[]>`(
  with recursive above as (
    select id, name, parent_id, 1 as height from org_units where id = unit.parent_id
    union all
    select whole.id, whole.name, whole.parent_id, height + 1 from org_units whole join above on whole.id = above.parent_id
  )
  select coalesce(json_agg(json_build_object('id', id, 'name', name) order by height desc), '[]') from above
)`;

const selectUnits = ({ db }: Context) =>
  db
    .selectFrom('orgUnits as unit')
    .select(['unit.id', 'unit.name', 'unit.status', 'unit.version'])
    .select([
      type.as('type'),
      ancestors.as('ancestors'),
      peopleCount.as('peopleCount'),
      peopleWithin.as('peopleWithin'),
      sql<number>`(select count(*) from org_units where parent_id = unit.id)`.as('unitsCount'),
      sql<
        string | null
      >`(select max(effective_on) from unit_changes where unit_id = unit.id and state = 'applied')`.as(
        'effectiveDate',
      ),
    ]);

type Row = Awaited<ReturnType<ReturnType<typeof selectUnits>['executeTakeFirstOrThrow']>>;

const withPlace = (unit: Row) => ({
  ...unit,
  parent: unit.ancestors.at(-1) ?? null,
  level: unit.ancestors.length + 1,
  path: [...unit.ancestors, unit].map(({ id }) => id).join('|'),
  hasChild: unit.unitsCount > 0,
});

export async function listUnits(
  ctx: Context,
  { q, ...paging }: CheckedInput<typeof contract.listUnits>,
) {
  const query = selectUnits(ctx).where(sql<boolean>`strpos(unit.name_key, ${nameKey(q)}) > 0`);
  const page = await pageFrom(query.orderBy(byName('unit.name')).orderBy('unit.id'), paging);
  return { ...page, items: page.items.map(withPlace) };
}

export async function getUnit(ctx: Context, { id }: { id: number }) {
  const unit = found(await selectUnits(ctx).where('unit.id', '=', id).executeTakeFirst());
  const changes = await ctx.db
    .selectFrom('unitChanges as change')
    .leftJoin('orgUnits as parent', 'parent.id', 'change.parentId')
    .select(['change.id', 'kind', 'state', 'failure', 'effectiveOn as effectiveDate'])
    .select(namedOrNull('parent').as('parent'))
    .where('unitId', '=', id)
    .orderBy('effectiveOn', 'desc')
    .orderBy('change.id', 'desc')
    .execute();
  return { ...withPlace(unit), changes };
}

type Pending = Pick<contract.UnitChange, 'kind' | 'state' | 'effectiveDate'> | null;

export function listUnitLevel(
  { db }: Context,
  { parentId, asOf, ...paging }: CheckedInput<typeof contract.listUnitLevel>,
) {
  const pending = sql<Pending>`(
    select json_build_object('kind', kind, 'state', state, 'effective_date', effective_on) from unit_changes
    where unit_id = unit.id and state <> 'applied' order by state = 'failed' desc, effective_on, id limit 1
  )`;
  const query = db
    .with('tree', (creator) => {
      const all = creator.selectFrom((asOf ? treeOn(asOf) : presentTree).as('placed')).selectAll();
      return asOf ? all.where('status', '=', 'active') : all;
    })
    .selectFrom('tree as unit')
    .leftJoin('unitTypes as kind', 'kind.id', 'unit.typeId')
    .select(['unit.id', 'unit.name', 'unit.status', type.as('type')])
    .select([
      sql<boolean>`exists (select from tree where parent_id = unit.id)`.as('hasChild'),
      sql<number | null>`${asOf ? sql`null` : peopleWithin}`.as('peopleWithin'),
      (asOf ? sql<Pending>`null` : pending).as('pending'),
    ])
    .where('unit.parentId', parentId ? '=' : 'is', parentId ?? null)
    .orderBy(sql`unit.status = 'closed'`)
    .orderBy('kind.position')
    .orderBy(byName('unit.name'))
    .orderBy('unit.id');
  return pageFrom(query, paging);
}
