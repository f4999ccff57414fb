import { sql } from 'kysely';
import type * as contract from '#contract/access-roles.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { can, type Context } from '#platform/context.ts';
import { byName, namedOrNull, pageFrom } from '#platform/db/sql.ts';
import { matchesSearch } from '#platform/text-search.ts';
import { everywhere, grantablePermissions, type RolePermission } from '#rules/permissions.ts';
import { defaultHolders } from '../grant-default-permissions.ts';
import { holdsAll } from '../policy.ts';

/** These keep what is taken from Member, so that someone is still able to give it back. */
export const rolesThatKeep = ['org_admin', 'super_admin'];

/** A condition on `people as person`. */
export const holdsRole = (key: string) =>
  key === 'member'
    ? sql<boolean>`true`
    : sql<boolean>`person.id in (select person_id from person_roles where role_key = ${key})`;

/** Every role, built-in ones first, with whether the actor may edit it or hand it out. */
export async function loadRoles(ctx: Context) {
  const roles = await ctx.db
    .selectFrom('accessRoles as role')
    .leftJoin('orgUnits as unit', 'unit.id', 'role.unitId')
    .select(['key', 'role.name', 'description', 'role.version', namedOrNull('unit').as('unit')])
    .select([
      sql<
        RolePermission[]
      >`array(select permission from role_permissions where role_key = role.key order by 1)`.as(
        'stored',
      ),
    ])
    .orderBy('position')
    .orderBy(byName('role.name'))
    .execute();

  return roles.map(({ stored, ...role }) => ({
    ...role,
    permissions: stored.map(everywhere),
    canChange: can(ctx, 'MANAGE_ROLES') && holdsAll(ctx.actor, stored),
  }));
}

export async function listAccessRoles(ctx: Context) {
  const roles = await loadRoles(ctx);
  const { rows: counts } = await sql<{ key: string; count: number }>`
    select role_key as key, count(*) from person_roles join people on id = person_id where status <> 'left' group by 1
    union all
    select 'member', count(*) from people where status <> 'left'
  `.execute(ctx.db);

  const everyoneHas = roles.find(({ key }) => key === 'member')?.permissions ?? [];
  const defaultsOf = (key: string) =>
    grantablePermissions.filter((permission) => {
      const holders = defaultHolders(ctx, permission);
      const isTaken = holders.includes('member') && !everyoneHas.includes(permission);
      return holders.includes(key) || (isTaken && rolesThatKeep.includes(key));
    });
  return {
    items: roles.map((role) => ({
      ...role,
      defaults: role.name === null ? defaultsOf(role.key) : null,
      holdersCount: counts.find(({ key }) => key === role.key)?.count ?? 0,
    })),
  };
}

export function listRoleHolders(
  { db }: Context,
  { key, q, ...paging }: CheckedInput<typeof contract.listRoleHolders>,
) {
  const query = db
    .selectFrom('people as person')
    .select(['id', 'name', 'jobTitle'])
    .where('status', '<>', 'left')
    .where(holdsRole(key))
    .where(matchesSearch('search', q));
  return pageFrom(query.orderBy(byName('name')).orderBy('id'), paging);
}
