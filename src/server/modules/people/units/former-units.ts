import { sql } from 'kysely';
import type { Context } from '#platform/context.ts';

/** Call it before a unit is renamed, moved or deleted. */
export async function keepFormerUnit({ db, clock }: Context, id: number): Promise<void> {
  await sql`
    insert into former_units (unit_id, name, parent_id, known_until)
    select id, name, parent_id, ${clock.now()} from org_units where id = ${id}
  `.execute(db);
}

/** A subquery for the tree as it was on record at a moment, with units that have since been deleted. One that was added later is as it began. */
export const unitsKnownAt = (moment: Date) => sql<{
  id: number;
  name: string;
  parentId: number | null;
}>`(
  select distinct on (id) id, name, parent_id from (
    select unit_id as id, name, parent_id, id as position from former_units where known_until > ${moment}
    union all select id, name, parent_id, null from org_units
  ) states order by id, position
)`;
