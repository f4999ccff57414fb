import { sql } from 'kysely';
import { recordAudit } from '#modules/audit/api.ts';
import { can, transaction, type Context } from '#platform/context.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import type { Permission } from '#rules/permissions.ts';
import { lockDirectory } from './directory.ts';
import { administratorPermission, holdsAll } from './policy.ts';

/** Every role besides Member, with whether the person holds it and whether the actor may change that. */
export async function listRolesFor(ctx: Context, personId: number) {
  const holds = (id: number | null) =>
    sql<boolean>`exists (select from person_roles where role_key = role.key and person_id = ${id})`;
  const roles = await ctx.db
    .selectFrom('accessRoles as role')
    .select([
      'key',
      holds(personId).as('isHeld'),
      holds(ctx.actor.id).as('isHeldByActor'),
      sql<
        Permission[]
      >`array(select permission from role_permissions where role_key = role.key)`.as('permissions'),
    ])
    .where('key', '<>', 'member')
    .orderBy('position')
    .execute();

  return roles.map(({ key, isHeld, isHeldByActor, permissions }) => ({
    key,
    isHeld,
    // A super admin's standing goes beyond the permissions of one organisation.
    canChange:
      can(ctx, 'MANAGE_ROLES') &&
      holdsAll(ctx.actor, permissions) &&
      (key !== 'super_admin' || isHeldByActor),
  }));
}

export function setPersonRoles(
  outer: Context,
  { id, roles, version }: { id: number; roles: string[]; version: number },
): Promise<void> {
  return transaction(outer, async (ctx) => {
    await lockDirectory(ctx);
    const person = found(
      await ctx.db.selectFrom('people').select('version').where('id', '=', id).executeTakeFirst(),
    );
    if (person.version !== version) throw new Problem('editConflict');

    const known = await listRolesFor(ctx, id);
    if (roles.some((key) => !known.some((role) => role.key === key)))
      throw invalidField('roles', 'unknownItem');
    const changed = known.filter(({ key, isHeld }) => isHeld !== roles.includes(key));
    if (changed.length === 0) return;
    if (changed.some(({ canChange }) => !canChange)) throw new Problem('roleBeyondYourOwn');

    for (const { key, isHeld } of changed) {
      if (isHeld)
        await ctx.db
          .deleteFrom('personRoles')
          .where('personId', '=', id)
          .where('roleKey', '=', key)
          .execute();
      else await ctx.db.insertInto('personRoles').values({ personId: id, roleKey: key }).execute();
    }
    if (!(await hasAdministrator(ctx))) throw new Problem('lastAdministrator');

    await ctx.db
      .updateTable('people')
      .set({ version: version + 1 })
      .where('id', '=', id)
      .execute();
    const keys = (wasHeld: boolean) =>
      changed.filter(({ isHeld }) => isHeld === wasHeld).map(({ key }) => key);
    await recordAudit(ctx, 'person.roles_changed', {
      personId: id,
      details: { added: keys(false), removed: keys(true) },
    });
  });
}

async function hasAdministrator(ctx: Context): Promise<boolean> {
  const administrator = await ctx.db
    .selectFrom('personRoles')
    .innerJoin('rolePermissions', 'rolePermissions.roleKey', 'personRoles.roleKey')
    .innerJoin('people', 'people.id', 'personId')
    .select('people.id')
    .where('permission', '=', administratorPermission)
    .where('status', '<>', 'left')
    .executeTakeFirst();
  return administrator !== undefined;
}
