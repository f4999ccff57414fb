import { sql } from 'kysely';
import { can, type Actor, type Context } from '#platform/context.ts';
import {
  everywhere,
  grantablePermissions,
  unitPermissions,
  type GrantablePermission,
  type Permission,
} from '#rules/permissions.ts';
import { reportsOf } from './directory.ts';
import { secondaryReportsOf } from './secondary-managers.ts';
import { unitsUnder } from './units/tree.ts';

/** The permissions of the person whose id is in this column, for selecting. */
export const permissionsOf = (idColumn: string) => sql<Permission[]>`array(
  select permission from role_permissions
  where role_key = 'member' or role_key in (select role_key from person_roles where person_id = ${sql.ref(idColumn)})
  union
  select 'LEAD_TEAM' where exists (
    select from people report where report.manager_id = ${sql.ref(idColumn)} and report.status <> 'left'
  ) or exists ${secondaryReportsOf(sql.ref(idColumn))}
  order by 1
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

/** What a person's roles give them, even if they have left. */
export async function loadPermissions(ctx: Context, personId: number): Promise<Permission[]> {
  const person = await ctx.db
    .selectFrom('people as person')
    .select(permissionsOf('person.id').as('permissions'))
    .where('id', '=', personId)
    .executeTakeFirst();
  return person?.permissions ?? [];
}

/** Whether the unit in a column is one where the actor has a permission: any, or those that their limited roles cover. */
export function isInReach(
  ctx: Context,
  permission: keyof typeof unitPermissions,
  unitColumn = 'person.unitId',
) {
  if (can(ctx, permission)) return sql<boolean>`true`;
  if (!can(ctx, unitPermissions[permission])) return sql<boolean>`false`;
  const roots = sql`
    select role.unit_id from access_roles role
    join person_roles held on held.role_key = role.key
    join role_permissions granted on granted.role_key = role.key
    where held.person_id = ${ctx.actor.id} and granted.permission = ${unitPermissions[permission]}
  `;
  return sql<boolean>`${sql.ref(unitColumn)} = any(array${unitsUnder(roots)})`;
}

/**
 * Whether the actor administers this person, and holds all that they do. Someone who leads people outside
 * a unit, or is the delegate of a manager outside it, holds more than that unit's administrator.
 */
export async function mayManageAccountOf(ctx: Context, personId: number): Promise<boolean> {
  if (!holdsAll(ctx.actor, await loadPermissions(ctx, personId))) return false;
  if (can(ctx, 'MANAGE_PEOPLE')) return true;
  const outsider = await ctx.db
    .selectFrom('people as person')
    .select('id')
    .where(
      sql<boolean>`person.id in (
        select ${personId}::bigint
        union all select id from people where status <> 'left' and id in ${reportsOf(personId, 'all')}
        union all ${secondaryReportsOf(personId)}
        union all select manager_id from delegates where delegate_id = ${personId}
      )`,
    )
    .where(sql<boolean>`(${isInReach(ctx, 'MANAGE_PEOPLE')}) is not true`)
    .limit(1)
    .executeTakeFirst();
  return outsider === undefined;
}

/** Nobody may hand out, or take over, more access than they have. A permission within one unit is covered only by having it everywhere. */
export function holdsAll(actor: Actor, permissions: readonly Permission[]): boolean {
  return permissions.every(
    (permission) =>
      permission === 'LEAD_TEAM' || actor.permissions.includes(everywhere(permission)),
  );
}

/** The permission that an organisation must never be left without. */
export const administratorPermission: GrantablePermission = 'MANAGE_ROLES';

/** A subquery for the `person_id` of everyone who holds a permission through a role besides Member. */
export const holdersOf = (permission: GrantablePermission) =>
  sql<number>`(select person_id from person_roles join role_permissions using (role_key) where permission = ${permission})`;
