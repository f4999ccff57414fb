import { sql } from 'kysely';
import { can, type Actor, type Context } from '#platform/context.ts';
import {
  grantablePermissions,
  type GrantablePermission,
  type Permission,
} from '#rules/permissions.ts';

/** The permissions of the person whose id is in this column, for selecting. */
export const permissionsOf = (idColumn: string) => sql<Permission[]>`array(
  select permission from role_permissions
  where role_key = 'member' or role_key in (select role_key from person_roles where person_id = ${sql.ref(idColumn)})
  union
  select 'LEAD_TEAM' where exists (
    select from people report where report.manager_id = ${sql.ref(idColumn)} and report.status <> 'left'
  )
)`;

/** The command line and scheduled work. */
export const systemActor: Actor = { id: null, permissions: grantablePermissions };

/** Who a person is now, for work that they asked for earlier. One who has since left holds nothing. */
export async function loadActor(ctx: Context, personId: number | null): Promise<Actor> {
  if (personId === null) return systemActor;
  const person = await ctx.db
    .selectFrom('people as person')
    .select(permissionsOf('person.id').as('permissions'))
    .where('id', '=', personId)
    .where('status', '<>', 'left')
    .executeTakeFirst();
  return { id: personId, permissions: person?.permissions ?? [] };
}

/** Nobody may hand out, or take over, more access than they have. */
export function holdsAll(actor: Actor, permissions: readonly Permission[]): boolean {
  return permissions.every(
    (permission) => permission === 'LEAD_TEAM' || actor.permissions.includes(permission),
  );
}

/** Whether the actor may take charge of the account of someone with these permissions. */
export const mayManageAccount = (ctx: Context, permissions: readonly Permission[]) =>
  can(ctx, 'MANAGE_PEOPLE') && holdsAll(ctx.actor, permissions);

/** The permission that an organisation must never be left without. */
export const administratorPermission: GrantablePermission = 'MANAGE_ROLES';

/** A subquery for the `person_id` of everyone who holds a permission through a role besides Member. */
export const holdersOf = (permission: GrantablePermission) =>
  sql<number>`(select person_id from person_roles join role_permissions using (role_key) where permission = ${permission})`;
