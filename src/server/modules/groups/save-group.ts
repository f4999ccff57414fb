import { sql } from 'kysely';
import type { GroupFields } from '#contract/groups.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { can, transaction, type Context, type UserContext } from '#platform/context.ts';
import { analyse, jsonb } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';
import { slugFor } from '#platform/slug.ts';
import { searchVector } from '#platform/text-search.ts';
import { changeGroup, lockGroup } from './find-group.ts';
import { admit } from './join-group.ts';
import { changeMembers, isOneOf } from './membership.ts';
import { deletePosts } from './posts/write-posts.ts';
import { followRule } from './rules/follow-rules.ts';

const manyPeople = 5000;

const toColumns = ({ name, description, access, posting, rule }: GroupFields) => ({
  name,
  description,
  access,
  posting,
  rule: rule && jsonb(rule),
  search: searchVector(name, description),
});

/** Returns the new group's id. Its creator owns it, unless it is an audience, which they would distort by being in it. */
export function createGroup(outer: UserContext, fields: GroupFields): Promise<number> {
  const isAudience = fields.access === 'mandatory' || Boolean(fields.rule);
  if (isAudience && !can(outer, 'MANAGE_GROUPS')) throw new Problem('groupNeedsAdministrator');

  return transaction(outer, async (ctx) => {
    const { id } = await ctx.db
      .insertInto('groups')
      .values({
        ...toColumns(fields),
        slug: slugFor(fields.name, 'group'),
        createdAt: ctx.clock.now(),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await lockGroup(ctx, id);
    if (!isAudience)
      await changeMembers(ctx, id, { add: { where: isOneOf([ctx.actor.id]), role: 'owner' } });
    await finishSaving(ctx, 'group.created', { ...fields, id });
    return id;
  });
}

export function updateGroup(
  outer: UserContext,
  { id, version, ...fields }: GroupFields & { id: number; version: number },
): Promise<void> {
  return changeGroup(outer, id, 'edit', async (ctx, before) => {
    if (before.version !== version) throw new Problem('editConflict');
    const isAudience = before.hasRule || [before.access, fields.access].includes('mandatory');
    const changesAudience =
      (isAudience && fields.access !== before.access) ||
      (fields.rule !== undefined && (fields.rule !== null || before.hasRule));
    if (changesAudience && !can(ctx, 'MANAGE_GROUPS')) throw new Problem('groupNeedsAdministrator');

    await ctx.db
      .updateTable('groups')
      .set({ ...toColumns(fields), version: version + 1 })
      .where('id', '=', id)
      .execute();
    if (fields.access === 'mandatory')
      await ctx.db.deleteFrom('groupRequests').where('groupId', '=', id).execute();
    if (fields.access === 'open') {
      const requests = await ctx.db
        .selectFrom('groupRequests')
        .select('personId')
        .where('groupId', '=', id)
        .where('invitedBy', 'is', null)
        .execute();
      await admit(
        ctx,
        { ...before, ...fields },
        requests.map(({ personId }) => personId),
        'admitted',
      );
    }
    // Taking the rule away freezes the group as it is.
    if (fields.rule === null)
      await ctx.db
        .updateTable('groupMemberships')
        .set({ isByRule: false })
        .where('groupId', '=', id)
        .where('endedAt', 'is', null)
        .where('isByRule', '=', true)
        .execute();

    await finishSaving(ctx, 'group.updated', {
      ...fields,
      id,
      rule: fields.rule === undefined ? before.rule : fields.rule,
    });
  });
}

async function finishSaving(
  ctx: Context,
  action: 'group.created' | 'group.updated',
  { id, name, access, rule }: GroupFields & { id: number },
) {
  const moved = rule ? await followRule(ctx, { id, access, rule }) : undefined;
  const [joined, left] = [moved?.joinedIds.length, moved?.leftIds.length];
  if ((joined ?? 0) + (left ?? 0) > manyPeople) await analyse(ctx.db, 'groupMemberships');
  await recordAudit(ctx, action, {
    details: { groupId: id, access, joined, left },
    personal: { title: name },
  });
}

export function deleteGroup(outer: UserContext, { id }: { id: number }): Promise<void> {
  return changeGroup(outer, id, 'delete', async (ctx, group) => {
    await deletePosts(ctx, id);
    await ctx.db.deleteFrom('groupRequests').where('groupId', '=', id).execute();
    const { leftIds } = await changeMembers(ctx, id, {
      end: { where: sql`true`, reason: 'group_deleted' },
    });
    await ctx.db
      .updateTable('groups')
      .set({ deletedAt: ctx.clock.now(), rule: null })
      .where('id', '=', id)
      .execute();
    await recordAudit(ctx, 'group.deleted', {
      details: { groupId: id, left: leftIds.length },
      personal: { title: group.name },
    });
  });
}
