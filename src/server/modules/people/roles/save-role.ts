import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type * as contract from '#contract/access-roles.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { nameKey } from '#platform/text-search.ts';
import { mayHold } from '#rules/access-roles.ts';
import { withinUnit, type GrantablePermission } from '#rules/permissions.ts';
import { lockDirectory } from '../directory.ts';
import { holdsAll } from '../policy.ts';
import { checkNothingLost } from './last-administrator.ts';
import { listAccessRoles, loadRoles, rolesThatKeep } from './read-roles.ts';

/** After every built-in role. Custom ones are sorted by name. */
const customPosition = 1000;

const describeRole = async (ctx: Context, key: string) =>
  found((await listAccessRoles(ctx)).items.find((role) => role.key === key));

async function findChangeable(ctx: Context, key: string) {
  const role = found((await loadRoles(ctx)).find((known) => known.key === key));
  if (!role.canChange) throw new Problem('roleBeyondYourOwn');
  return role;
}

async function check(
  ctx: Context,
  key: string,
  {
    name,
    unitId,
    permissions,
  }: { name?: string; unitId: number | null; permissions: GrantablePermission[] },
): Promise<void> {
  if (!permissions.every((permission) => mayHold({ key, isLimited: unitId !== null }, permission)))
    throw invalidField('permissions', 'notForThisRole');
  if (!holdsAll(ctx.actor, permissions)) throw new Problem('roleBeyondYourOwn');

  const others = (await loadRoles(ctx)).filter((role) => role.key !== key);
  if (name && others.some((role) => nameKey(role.name ?? role.key) === nameKey(name)))
    throw invalidField('name', 'nameTaken');
  const unit = ctx.db.selectFrom('orgUnits').select('id').where('id', '=', unitId);
  if (unitId && !(await unit.executeTakeFirst())) throw invalidField('unitId', 'unknownItem');
}

async function grant(ctx: Context, keys: string[], permissions: string[]): Promise<void> {
  await sql`
    insert into role_permissions
    select * from unnest(${keys}::text[]) as role_key cross join unnest(${permissions}::text[]) as permission
    on conflict do nothing
  `.execute(ctx.db);
}

export function createAccessRole(
  outer: Context,
  input: CheckedInput<typeof contract.createAccessRole>,
) {
  const { permissions, ...role } = input;
  return transaction(outer, async (ctx) => {
    await lockDirectory(ctx);
    const key = `custom_${randomUUID().replaceAll('-', '')}`;
    await check(ctx, key, input);
    await ctx.db
      .insertInto('accessRoles')
      .values({ ...role, key, position: customPosition })
      .execute();
    await grant(ctx, [key], role.unitId ? permissions.map(withinUnit) : permissions);
    await recordAudit(ctx, 'role.created', {
      details: { roleKey: key, role: [role.name], unitId: role.unitId, granted: permissions },
    });
    return describeRole(ctx, key);
  });
}

export function updateAccessRole(
  outer: Context,
  { key, version, permissions, ...given }: CheckedInput<typeof contract.updateAccessRole>,
) {
  return transaction(outer, async (ctx) => {
    await lockDirectory(ctx);
    const role = await findChangeable(ctx, key);
    if (role.version !== version) throw new Problem('editConflict');
    if (role.name === null && Object.values(given).some(Boolean)) throw new Problem('builtInRole');
    const unitId = given.unitId === undefined ? (role.unit?.id ?? null) : given.unitId;
    await check(ctx, key, { ...given, unitId, permissions });

    const granted = permissions.filter((permission) => !role.permissions.includes(permission));
    const revoked = role.permissions.filter((permission) => !permissions.includes(permission));
    await ctx.db.deleteFrom('rolePermissions').where('roleKey', '=', key).execute();
    await grant(ctx, [key], unitId ? permissions.map(withinUnit) : permissions);
    const changedKeys = key === 'member' && revoked.length > 0 ? rolesThatKeep : [];
    await grant(ctx, changedKeys, revoked);
    await ctx.db
      .updateTable('accessRoles')
      .set({ ...given, unitId })
      .where('key', '=', key)
      .execute();
    await ctx.db
      .updateTable('accessRoles')
      .set((eb) => ({ version: eb('version', '+', 1) }))
      .where('key', 'in', [key, ...changedKeys])
      .execute();
    await checkNothingLost(ctx, role.permissions);

    await recordAudit(ctx, 'role.updated', {
      details: { roleKey: key, role: [given.name ?? role.name ?? key], unitId, granted, revoked },
    });
    return describeRole(ctx, key);
  });
}

export function deleteAccessRole(outer: Context, { key }: { key: string }): Promise<void> {
  return transaction(outer, async (ctx) => {
    await lockDirectory(ctx);
    const { name, permissions } = await findChangeable(ctx, key);
    if (name === null) throw new Problem('builtInRole');

    const { rows: holders } = await sql`
      with taken as (delete from person_roles where role_key = ${key} returning person_id)
      update people set version = version + 1 where id in (select person_id from taken) returning id
    `.execute(ctx.db);
    await ctx.db.deleteFrom('rolePermissions').where('roleKey', '=', key).execute();
    await ctx.db.deleteFrom('accessRoles').where('key', '=', key).execute();
    await checkNothingLost(ctx, permissions);
    await recordAudit(ctx, 'role.deleted', {
      details: { roleKey: key, role: [name], people: holders.length, revoked: permissions },
    });
  });
}
