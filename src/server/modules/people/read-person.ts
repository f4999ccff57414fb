import { sql } from 'kysely';
import { can, type Context } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import { selectValues } from './fields/values.ts';
import { findJobRole, type JobRoleNames } from './options.ts';
import { isInReach, mayManageAccountOf } from './policy.ts';
import { getProfile } from './read-people.ts';
import { listRolesFor } from './roles/person-roles.ts';
import { listSecondaryManagers } from './secondary-managers.ts';

const selectAdministered = (ctx: Context, id: number) =>
  ctx.db
    .selectFrom('people as person')
    .selectAll()
    .where('id', '=', id)
    .where('erasedAt', 'is', null)
    .where(isInReach(ctx, 'MANAGE_PEOPLE'))
    .executeTakeFirst();

/** To a unit's administrator, someone outside it does not exist. */
export const findAdministered = async (ctx: Context, id: number) =>
  found(await selectAdministered(ctx, id));

export async function describePerson(ctx: Context, id: number, jobRoles: JobRoleNames) {
  const person = await getProfile(ctx, id);
  const hasAccount = await mayManageAccountOf(ctx, id);
  const allowed = [
    ['changeRoles', can(ctx, 'MANAGE_ROLES')],
    ['createPasswordLink', hasAccount && person.status !== 'left'],
    ['edit', hasAccount || can(ctx, 'MANAGE_PEOPLE')],
    ['changeAccount', hasAccount],
  ] as const;
  // Managing roles alone shows nobody's custom fields.
  const values = (await selectAdministered(ctx, id)) ? await selectValues(ctx, id).execute() : [];

  return {
    ...person,
    jobRole: await findJobRole(ctx, person.jobRoleId, jobRoles),
    secondaryManagers: await listSecondaryManagers(ctx, id),
    customFields: values.filter(({ value }) => value !== ''),
    roles: await listRolesFor(ctx, id),
    actions: allowed.filter(([, isAllowed]) => isAllowed).map(([action]) => action),
  };
}

export async function getPersonHistory(ctx: Context, id: number, jobRoles: JobRoleNames) {
  await findAdministered(ctx, id);
  const name = sql<string | null>`case fact
    when 'manager' then (select name from people where id = value_id)
    when 'unit' then (select name from org_units where id = value_id)
    when 'location' then (select name from locations where id = value_id)
    when 'job_role' then (select name from (${jobRoles}) as roles where roles.id = value_id)
  end`;
  const items = await ctx.db
    .selectFrom('personFacts')
    .selectAll()
    .select(name.as('name'))
    .where('personId', '=', id)
    .orderBy('id', 'desc')
    .execute();
  return { items };
}
