import type { Context } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { everywhere, type Permission } from '#rules/permissions.ts';
import { administratorPermission, holdersOf, permissionsOf } from '../policy.ts';

/** Those of these permissions that none of the remaining administrators holds. */
export const lostPermissions = (
  permissions: readonly Permission[],
  remaining: readonly Permission[][],
) =>
  permissions.filter(
    (permission) =>
      permission !== 'LEAD_TEAM' &&
      !remaining.some((held) => held.includes(everywhere(permission))),
  );

/** Call it after a change. Nobody grants what they do not hold, so a permission that no manager of roles has would be gone for good. */
export async function checkNothingLost(
  ctx: Context,
  permissions: readonly Permission[],
): Promise<void> {
  const administrators = await ctx.db
    .selectFrom('people as person')
    .select(permissionsOf('person.id').as('held'))
    .where('id', 'in', holdersOf(administratorPermission))
    .where('status', '<>', 'left')
    .execute();
  if (administrators.length === 0) throw new Problem('lastAdministrator');
  if (
    lostPermissions(
      permissions,
      administrators.map(({ held }) => held),
    ).length > 0
  )
    throw new Problem('permissionWouldBeLost');
}
