import { sql, type RawBuilder } from 'kysely';
import type { UnitStatus } from '#contract/units.ts';
import { isAnyOf } from '#platform/db/sql.ts';

/** A subquery for the ids that `roots` selects and of all units under them, in the present tree or another. */
export const unitsUnder = (
  roots: RawBuilder<unknown>,
  tree: RawBuilder<unknown> = sql`org_units`,
) => sql<number>`(
  with recursive within (id) as (
    ${roots}
    union
    select part.id from ${tree} part join within on part.parent_id = within.id
  )
  select id from within
)`;

/** A subquery for the ids of these units and of all under them. */
export const unitsWithin = (ids: readonly number[]) =>
  unitsUnder(sql`select id from org_units where ${isAnyOf('id', ids)}`);

export interface PlacedUnit {
  id: number;
  name: string;
  typeId: number | null;
  parentId: number | null;
  status: UnitStatus;
}

/** A subquery for the tree as it is now. */
export const presentTree = sql<PlacedUnit>`(select id, name, type_id, parent_id, status from org_units)`;

/** A subquery for the tree at the end of a day: later changes are undone, and those scheduled by then are made. */
export function treeOn(day: string) {
  const scheduled = (kinds: RawBuilder<unknown>) => sql`(
    select distinct on (unit_id) * from unit_changes
    where state = 'scheduled' and effective_on <= ${day} and ${kinds} order by unit_id, effective_on desc, id desc
  )`;
  return sql<PlacedUnit>`(
    select unit.id, unit.name, unit.type_id,
      case when undone.id is not null then undone.old_parent_id when moved.id is not null then moved.parent_id else unit.parent_id end as parent_id,
      coalesce(undone.old_status, case switched.kind when 'open' then 'active' when 'close' then 'closed' end, unit.status) as status
    from org_units unit
    left join (
      select distinct on (unit_id) * from unit_changes
      where state = 'applied' and effective_on > ${day} order by unit_id, effective_on, id
    ) as undone on undone.unit_id = unit.id
    left join ${scheduled(sql`kind = 'move'`)} as moved on moved.unit_id = unit.id
    left join ${scheduled(sql`kind <> 'move'`)} as switched on switched.unit_id = unit.id
  )`;
}
