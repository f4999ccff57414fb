import type { Context } from '#platform/context.ts';
import { grantablePermissions, rolesAbove, type GrantablePermission } from '#rules/permissions.ts';

/** The built-in roles that start with a permission. */
export function defaultHolders({ services }: Context, permission: GrantablePermission): string[] {
  const role = services.modules.map((module) => module.permissions?.[permission]).find(Boolean);
  if (!role) throw new Error(`No module declares the permission ${permission}.`);
  return [role, ...rolesAbove[role]];
}

/** Gives permissions that are new in this release to their default roles, once. It runs with the migrations. */
export async function grantDefaultPermissions(ctx: Context): Promise<void> {
  const added = await ctx.db
    .insertInto('knownPermissions')
    .values(grantablePermissions.map((permission) => ({ permission })))
    .onConflict((conflict) => conflict.doNothing())
    .returning('permission')
    .$narrowType<{ permission: GrantablePermission }>()
    .execute();

  const grants = added.flatMap(({ permission }) =>
    defaultHolders(ctx, permission).map((roleKey) => ({ roleKey, permission })),
  );
  if (grants.length > 0) await ctx.db.insertInto('rolePermissions').values(grants).execute();
}
