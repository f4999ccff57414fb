import { sql } from 'kysely';
import type { Requirement } from '#contract/taxonomy-editing.ts';
import { inBatches } from '#platform/batches.ts';
import type { Context } from '#platform/context.ts';
import { inputRows, isAnyOf } from '#platform/db/sql.ts';

type ByRole = Map<number, Requirement[]>;

/** Those that count, and those that wait for their skill to be restored. */
export const allRequirements = sql`(select * from job_role_skills union all select * from retired_requirements) as requirement`;

/** A skill that is listed twice is needed as much as the stricter of the two says. `middle` is what no level means. */
export function distinctRequirements(list: readonly Requirement[], middle: number): Requirement[] {
  const bySkill = new Map<number, Requirement>();
  for (const { id, isRequired, level } of list) {
    const other = bySkill.get(id);
    bySkill.set(id, {
      id,
      isRequired: isRequired || (other?.isRequired ?? false),
      level: other && (other.level ?? middle) >= (level ?? middle) ? other.level : level,
    });
  }
  return [...bySkill.values()];
}

export async function readRequirements({ db }: Context, roleIds: number[]): Promise<ByRole> {
  const { rows } = await sql<{ roleId: number; list: Requirement[] }>`
    select role_id, jsonb_agg(jsonb_build_object('id', skill_id, 'isRequired', is_required, 'level', level)) as list
    from ${allRequirements} where ${isAnyOf('roleId', roleIds)} group by role_id
  `.execute(db);
  return new Map(rows.map(({ roleId, list }) => [roleId, list]));
}

/** Gives each role exactly these. One that names a retired skill is put aside, and counts in no match. */
export async function writeRequirements({ db }: Context, byRole: ByRole): Promise<void> {
  for (const batch of inBatches([...byRole], 200)) {
    const roleIds = batch.map(([roleId]) => roleId);
    const rows = batch.flatMap(([roleId, list]) => list.map((one) => ({ roleId, ...one })));
    for (const table of ['jobRoleSkills', 'retiredRequirements'] as const)
      await db.deleteFrom(table).where(isAnyOf('roleId', roleIds)).execute();
    await sql`
      with given as (
        select * from ${inputRows(rows, { roleId: 'bigint', id: 'bigint', isRequired: 'boolean', level: 'smallint' })}
      ),
      retired as materialized (select id from skills where retired_at is not null),
      put_aside as (insert into retired_requirements select * from given where id in (table retired)),
      added as (insert into job_role_skills select * from given where id not in (table retired) returning role_id, is_required)
      update job_roles set required_count = required, optional_count = optional, version = version + 1
      from (
        select role_id, count(*) filter (where is_required) as required, count(*) filter (where not is_required) as optional
        from unnest(${roleIds}::bigint[]) as role (role_id) left join added using (role_id) group by role_id
      ) as counts
      where id = role_id
    `.execute(db);
  }
}
