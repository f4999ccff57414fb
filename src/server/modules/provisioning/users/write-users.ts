import { orgToday } from '#modules/org/api.ts';
import { findNames, lockDirectory, updatePerson } from '#modules/people/api.ts';
import { can, type Context } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import { found, Problem } from '#platform/problem.ts';
import { giveUpPlaces } from '../groups/held-places.ts';
import { writeLog } from '../log.ts';
import { applyPatch } from '../scim/apply-patch.ts';
import type { Operation } from '../scim/operations.ts';
import { userType } from '../scim/schema.ts';
import type { Store } from '../scim/store.ts';
import { asText, readParts, type Resource } from '../scim/values.ts';
import { allMappings, snapshotOf } from './mappings.ts';
import { loadUsers, type User } from './read-users.ts';
import { recogniseUser } from './recognise-user.ts';
import { checkUserName, saveUser } from './save-user.ts';
import { searchUsers } from './search-users.ts';

async function lockUser(ctx: Context, id: number): Promise<User> {
  await lockDirectory(ctx);
  return found((await loadUsers(ctx, [id])).find(({ isDeleted }) => !isDeleted));
}

/** Leaving a value out clears it only if the provider gave it, so that what came from a people file is not wiped. */
function saveWhole(ctx: Context, before: User | undefined, sent: Resource): Promise<number> {
  const provided = allMappings.filter(([, mapping]) => mapping.read(sent)).map(([name]) => name);
  let user = sent;
  for (const [name, mapping] of allMappings) {
    if (
      before &&
      mapping.read(before.resource) &&
      ![...provided, ...before.provided].includes(name)
    )
      user = mapping.show(user, before);
  }
  return saveUser(ctx, before, readParts(userType.attributes, user), provided);
}

async function createUser(ctx: Context, user: Resource): Promise<number> {
  await lockDirectory(ctx);
  await checkUserName(ctx, user);
  return saveWhole(ctx, await recogniseUser(ctx, user), { active: true, ...user });
}

async function replaceUser(ctx: Context, id: number, user: Resource): Promise<void> {
  const before = await lockUser(ctx, id);
  await checkUserName(ctx, user, before);
  await saveWhole(ctx, before, user);
}

async function patchUser(ctx: Context, id: number, operations: Operation[]): Promise<void> {
  const before = await lockUser(ctx, id);
  const user = applyPatch(userType, before.resource, operations);
  await checkUserName(ctx, user, before);
  const changed = allMappings.filter(
    ([, mapping]) => mapping.read(user) !== mapping.read(before.resource),
  );
  await saveUser(ctx, before, user, [...before.provided, ...changed.map(([name]) => name)]);
}

/** Nobody's history is deleted. They leave, and the provider no longer sees them. */
async function deleteUser(ctx: Context, id: number): Promise<void> {
  const user = await lockUser(ctx, id);
  if (user.status !== 'left')
    await updatePerson(ctx, id, { status: 'left', leaveDate: await orgToday(ctx) });
  await giveUpPlaces(ctx, id);

  const ended = { awaitedManager: null, updatedAt: ctx.clock.now(), deletedAt: ctx.clock.now() };
  await ctx.db
    .insertInto('scimUsers')
    .values({
      ...ended,
      personId: id,
      userNameKey: asText(user.resource.userName)?.toLowerCase() ?? '',
      resource: jsonb(user.resource),
      snapshot: jsonb(snapshotOf(user)),
      provided: [],
    })
    .onConflict((conflict) => conflict.column('personId').doUpdateSet(ended))
    .execute();
  await writeLog(ctx, 'userDeleted', { subject: user.name });
}

export const scimUsers: Store = {
  type: userType,
  async checkAccess(ctx) {
    if (!can(ctx, 'MANAGE_PEOPLE')) throw new Problem('scimPeopleForbidden');
  },
  search: searchUsers,
  load: async (ctx, ids) => (await loadUsers(ctx, ids)).filter(({ isDeleted }) => !isDeleted),
  nameOf: async (ctx, id) => (await findNames(ctx, [id])).get(id),
  create: createUser,
  replace: replaceUser,
  patch: patchUser,
  remove: deleteUser,
};
