import { sql } from 'kysely';
import { idsByExternalId, type Link } from '#modules/skills/api.ts';
import { inBatches } from '#platform/batches.ts';
import type { Context } from '#platform/context.ts';
import { analyse, inputRows, isAnyOf } from '#platform/db/sql.ts';
import { searchVector } from '#platform/text-search.ts';

/** From a role to a skill, by their external ids. */
export interface RequirementLink extends Link {
  isRequired: boolean;
  level: number | null;
}

export interface RoleSet<L extends RequirementLink = RequirementLink> {
  source: string | null;
  roles: {
    externalId: string;
    title: string;
    description: string;
    family: string | null;
    alternativeLabels: string[];
  }[];
  requirements: L[];
}

/**
 * Adds roles and updates those it has seen before. A role that is given any requirements ends up with
 * exactly those. Returns how many were saved, and the ones whose role or skill does not exist.
 */
export async function saveJobRoles<L extends RequirementLink>(ctx: Context, set: RoleSet<L>) {
  await upsertRoles(ctx, set);
  const stored = await ctx.db.selectFrom('jobRoles').select(['id', 'externalId']).execute();
  const roleIds = new Map(stored.map(({ id, externalId }) => [externalId, id]));
  const skillIds = await idsByExternalId(ctx, 'skills');

  const skipped: { link: L; missing: 'role' | 'skill' }[] = [];
  const byRole = new Map<number, Map<number, L>>();
  for (const link of set.requirements) {
    const [roleId, skillId] = [roleIds.get(link.from), skillIds.get(link.to)];
    if (roleId === undefined || skillId === undefined) {
      skipped.push({ link, missing: roleId === undefined ? 'role' : 'skill' });
      continue;
    }
    const links = byRole.get(roleId) ?? new Map<number, L>();
    // A skill that is listed both ways is required.
    if (!links.get(skillId)?.isRequired) links.set(skillId, link);
    byRole.set(roleId, links);
  }

  let saved = 0;
  for (const batch of inBatches([...byRole], 200)) {
    const rows = batch.flatMap(([roleId, links]) =>
      [...links].map(([skillId, { isRequired, level }]) => ({
        roleId,
        skillId,
        isRequired,
        level,
      })),
    );
    await replaceRequirements(
      ctx,
      batch.map(([roleId]) => roleId),
      rows,
    );
    saved += rows.length;
  }
  await analyse(ctx.db, 'jobRoles', 'jobRoleSkills');
  return { saved, skipped };
}

async function upsertRoles(ctx: Context, { source, roles }: RoleSet): Promise<void> {
  for (const batch of inBatches(roles, 1000)) {
    const rows = batch.map((role) => ({
      ...role,
      search: searchVector(role.title, role.family, ...role.alternativeLabels),
    }));
    await sql`
      insert into job_roles (source, external_id, title, description, family, alternative_labels, search)
      select ${source}, input.*
      from ${inputRows(rows, { externalId: 'text', title: 'text', description: 'text', family: 'text', alternativeLabels: 'text[]', search: 'tsvector' })}
      on conflict (external_id) do update set
        title = excluded.title, description = excluded.description, family = coalesce(excluded.family, job_roles.family),
        alternative_labels = excluded.alternative_labels, search = excluded.search
    `.execute(ctx.db);
  }
  await analyse(ctx.db, 'jobRoles');
}

async function replaceRequirements(
  ctx: Context,
  roleIds: number[],
  rows: { roleId: number; skillId: number; isRequired: boolean; level: number | null }[],
): Promise<void> {
  await ctx.db.deleteFrom('jobRoleSkills').where(isAnyOf('roleId', roleIds)).execute();
  await sql`
    with added as (
      insert into job_role_skills (role_id, skill_id, is_required, level)
      select * from ${inputRows(rows, { roleId: 'bigint', skillId: 'bigint', isRequired: 'boolean', level: 'smallint' })}
      returning role_id, is_required
    )
    update job_roles set required_count = required, optional_count = optional
    from (
      select role_id, count(*) filter (where is_required) as required, count(*) filter (where not is_required) as optional
      from added group by role_id
    ) as counts
    where id = role_id
  `.execute(ctx.db);
}
