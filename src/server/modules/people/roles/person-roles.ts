import { recordAudit } from '#modules/audit/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { lockDirectory } from '../directory.ts';
import { administratorPermission, loadPermissions } from '../policy.ts';
import { checkNothingLost } from './last-administrator.ts';
import { loadRoles } from './read-roles.ts';

/** Every role besides Member, with whether the person holds it and whether the actor may change that. */
export async function listRolesFor(ctx: Context, personId: number) {
  const held = await ctx.db
    .selectFrom('personRoles')
    .select('roleKey')
    .where('personId', '=', personId)
    .execute();
  return (await loadRoles(ctx))
    .filter(({ key }) => key !== 'member')
    .map((role) => ({ ...role, isHeld: held.some(({ roleKey }) => roleKey === role.key) }));
}

export function setPersonRoles(
  outer: Context,
  { id, roles, version }: { id: number; roles: string[]; version: number },
): Promise<void> {
  return transaction(outer, async (ctx) => {
    await lockDirectory(ctx);
    const person = found(
      await ctx.db
        .selectFrom('people')
        .select('version')
        .where('id', '=', id)
        .where('erasedAt', 'is', null)
        .executeTakeFirst(),
    );
    if (person.version !== version) throw new Problem('editConflict');

    const known = await listRolesFor(ctx, id);
    if (roles.some((key) => !known.some((role) => role.key === key)))
      throw invalidField('roles', 'unknownItem');
    const changed = known.filter(({ key, isHeld }) => isHeld !== roles.includes(key));
    if (changed.length === 0) return;
    if (changed.some(({ canChange }) => !canChange)) throw new Problem('roleBeyondYourOwn');

    const before = await loadPermissions(ctx, id);
    for (const { key, isHeld } of changed) {
      if (isHeld)
        await ctx.db
          .deleteFrom('personRoles')
          .where('personId', '=', id)
          .where('roleKey', '=', key)
          .execute();
      else await ctx.db.insertInto('personRoles').values({ personId: id, roleKey: key }).execute();
    }
    if (before.includes(administratorPermission)) await checkNothingLost(ctx, before);

    await ctx.db
      .updateTable('people')
      .set({ version: version + 1 })
      .where('id', '=', id)
      .execute();
    const names = (wasHeld: boolean) =>
      changed.filter(({ isHeld }) => isHeld === wasHeld).map(({ key, name }) => name ?? key);
    await recordAudit(ctx, 'person.roles_changed', {
      personId: id,
      details: { added: names(false), removed: names(true) },
    });
  });
}
