import { sql, type RawBuilder } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type { listDirectoryOptions } from '#contract/people.ts';
import { readSetting } from '#modules/org/api.ts';
import { can, type Context } from '#platform/context.ts';
import { byName, positionIn } from '#platform/db/sql.ts';
import { matchesSearch } from '#platform/text-search.ts';
import { selectFields } from './fields/values.ts';
import { isInReach } from './policy.ts';
import { loadRoles } from './roles/read-roles.ts';
import { showSecondaryManager } from './secondary-managers.ts';

/** A query for the `id`, `name` and `is_adopted` of every job role. They belong to a higher module, so `app/` supplies it. */
export type JobRoleNames = RawBuilder<unknown>;

const shownAtOnce = 30;

export async function listOptions(
  ctx: Context,
  { kind, q, id }: CheckedInput<typeof listDirectoryOptions>,
  jobRoles: JobRoleNames,
) {
  const units = sql`
    select unit.id, unit.name, parent.name from org_units unit left join org_units parent on parent.id = unit.parent_id
    where ${can(ctx, 'MANAGE_ROLES') ? sql`true` : isInReach(ctx, 'MANAGE_PEOPLE', 'unit.id')}
  `;
  // Each gives an id, a name and a detail.
  const sources = {
    unit: id ? units : sql`${units} and unit.status = 'active'`,
    parentUnit: sql`${units} and unit.status <> 'closed'`,
    location: sql`select place.id, place.name, parent.name from locations place left join locations parent on parent.id = place.parent_id`,
    jobRole: sql`select id, name, null from (${jobRoles}) as roles where is_adopted or ${Boolean(id)}`,
    person: sql`
      select id, name, concat_ws(' · ', job_title, coalesce(email, employee_id)) from people person
      where status <> 'left' and ${isInReach(ctx, 'MANAGE_PEOPLE')} and ${matchesSearch('search', q)}
    `,
  };
  type Option = { id: number; name: string; detail: string | null };
  const position = positionIn('name', q);

  let query = ctx.db
    .selectFrom(sql<Option>`(${sources[kind]})`.as<'option'>(sql`option (id, name, detail)`))
    .selectAll();
  if (id) query = query.where('id', '=', id);
  if (q) query = query.orderBy(sql`nullif(${position}, 0)`);
  if (q && kind !== 'person') query = query.where(position, '>', 0);
  return { items: await query.orderBy(byName('name')).limit(shownAtOnce).execute() };
}

export async function getDirectorySetup(ctx: Context) {
  return {
    customFields: await selectFields(ctx).execute(),
    roles: (await loadRoles(ctx)).filter(({ key }) => key !== 'member'),
    hasSecondaryManagers: await readSetting(ctx, showSecondaryManager),
  };
}

export async function findJobRole(ctx: Context, id: number | null, jobRoles: JobRoleNames) {
  if (id === null) return null;
  return (await listOptions(ctx, { kind: 'jobRole', q: '', id }, jobRoles)).items[0] ?? null;
}
