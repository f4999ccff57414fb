import type { Context } from '#platform/context.ts';
import { grantablePermissions, rolesAbove } from '#rules/permissions.ts';

/** Gives permissions that are new in this release to their default roles, once. It runs with the migrations. */
export async function grantDefaultPermissions({ db, services }: Context): Promise<void> {
  const added = await db
    .insertInto('knownPermissions')
    .values(grantablePermissions.map((permission) => ({ permission })))
    .onConflict((conflict) => conflict.doNothing())
    .returning('permission')
    .execute();

  const grants = added.flatMap(({ permission }) => {
    const role = services.modules.map((module) => module.permissions?.[permission]).find(Boolean);
    if (!role) throw new Error(`No module declares the permission ${permission}.`);
    return [role, ...rolesAbove[role]].map((roleKey) => ({ roleKey, permission }));
  });
  if (grants.length > 0) await db.insertInto('rolePermissions').values(grants).execute();
}
