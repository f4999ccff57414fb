import { recordAudit } from '#modules/audit/api.ts';
import {
  createGroup,
  deleteGroup,
  findGroup,
  freeGroupName,
  lockGroup,
  updateGroup,
} from '#modules/groups/api.ts';
import { isFeatureEnabled } from '#modules/org/api.ts';
import { can, type Context, type UserContext } from '#platform/context.ts';
import { lock } from '#platform/db/sql.ts';
import { found, Problem } from '#platform/problem.ts';
import { writeLog } from '../log.ts';
import { applyPatch } from '../scim/apply-patch.ts';
import type { Operation } from '../scim/operations.ts';
import { groupType } from '../scim/schema.ts';
import type { Store } from '../scim/store.ts';
import { asList, asText, type Resource } from '../scim/values.ts';
import { applyMembers, planMembers, wholeList, type MemberChanges } from './member-changes.ts';
import { loadGroups, searchGroups, selectGroups } from './read-groups.ts';

/** Taken before any other lock. It keeps the provider's names unique, which no index can, since deleted groups keep their rows. */
const lockNames = (ctx: Context) => lock(ctx.db, 'scim groups');

const findProvisioned = (ctx: Context, id: number) =>
  selectGroups(ctx).where('groups.id', '=', id).executeTakeFirst();

async function lockProvisioned(ctx: Context, id: number) {
  await lockNames(ctx);
  await lockGroup(ctx, id);
  return found(await findProvisioned(ctx, id));
}

async function checkedColumns(ctx: Context, group: Resource, ownId = 0) {
  const displayName = asText(group.displayName) ?? '';
  const displayNameKey = displayName.toLowerCase();
  const namesake = await selectGroups(ctx)
    .where('displayNameKey', '=', displayNameKey)
    .where('groups.id', '<>', ownId)
    .executeTakeFirst();
  if (namesake) throw new Problem('scimGroupNameTaken', { value: displayName });
  const externalId = asText(group.externalId) ?? null;
  return { displayName, displayNameKey, externalId, updatedAt: ctx.clock.now() };
}

async function create(ctx: UserContext, group: Resource): Promise<number> {
  await lockNames(ctx);
  const columns = await checkedColumns(ctx, group);
  // Any member can make a group, so one of the same name must be neither taken over nor able to stop this one.
  const name = await freeGroupName(ctx, columns.displayName);
  const groupId = await createGroup(ctx, {
    name,
    description: '',
    access: 'mandatory',
    posting: 'leaders',
  });
  await ctx.db
    .insertInto('scimGroups')
    .values({ groupId, ...columns })
    .execute();
  const counts = await saveMembers(ctx, groupId, name, wholeList(asList(group.members)));
  await writeLog(ctx, 'groupCreated', { subject: name, ...counts });
  return groupId;
}

type Provisioned = Awaited<ReturnType<typeof lockProvisioned>>;

async function save(
  ctx: UserContext,
  before: Provisioned,
  group: Resource,
  members: MemberChanges,
) {
  const { id } = before;
  const columns = await checkedColumns(ctx, group, id);
  await ctx.db.updateTable('scimGroups').set(columns).where('groupId', '=', id).execute();

  let { name } = before;
  if (columns.displayName !== before.displayName) {
    name = await freeGroupName(ctx, columns.displayName, id);
    const { description, access, posting, version } = await findGroup(ctx, id);
    await updateGroup(ctx, { id, name, description, access, posting, version });
  }
  const counts = await saveMembers(ctx, id, name, members);
  await writeLog(ctx, 'groupUpdated', { subject: name, ...counts });
}

async function saveMembers(ctx: Context, groupId: number, title: string, plan: MemberChanges) {
  const counts = await applyMembers(ctx, groupId, plan);
  const { joinedCount: joined, leftCount: left } = counts;
  if (joined + left > 0)
    await recordAudit(ctx, 'group.updated', {
      details: { groupId, joined, left },
      personal: { title },
    });
  return counts;
}

async function patch(ctx: UserContext, id: number, operations: Operation[]): Promise<void> {
  const before = await lockProvisioned(ctx, id);
  const isOfMembers = ({ steps }: Operation) => steps[0]?.name === 'members';
  const group = applyPatch(
    groupType,
    { displayName: before.displayName, externalId: before.externalId ?? undefined },
    operations.filter((operation) => !isOfMembers(operation)),
  );
  await save(ctx, before, group, planMembers(operations.filter(isOfMembers)));
}

export const scimGroups: Store = {
  type: groupType,
  async checkAccess(ctx) {
    if (!can(ctx, 'MANAGE_GROUPS')) throw new Problem('scimGroupsForbidden');
    if (!(await isFeatureEnabled(ctx, 'groups'))) throw new Problem('featureOff');
  },
  search: searchGroups,
  load: loadGroups,
  nameOf: async (ctx, id) => (await findProvisioned(ctx, id))?.name,
  create,
  patch,
  replace: async (ctx, id, group) =>
    save(ctx, await lockProvisioned(ctx, id), group, wholeList(asList(group.members))),
  async remove(ctx, id) {
    const { name } = await lockProvisioned(ctx, id);
    await deleteGroup(ctx, { id, isQuiet: true });
    await ctx.db.deleteFrom('scimHeldPlaces').where('groupId', '=', id).execute();
    await writeLog(ctx, 'groupDeleted', { subject: name });
  },
};
