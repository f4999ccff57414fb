import { sql } from 'kysely';
import type { GroupFields } from '#contract/groups.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { retract } from '#modules/notifications/api.ts';
import { can, transaction, type Context, type UserContext } from '#platform/context.ts';
import { analyse, jsonb } from '#platform/db/sql.ts';
import { defineEvent } from '#platform/events.ts';
import { Problem, refuseTaken } from '#platform/problem.ts';
import { slugFor } from '#platform/slug.ts';
import { nameKey, searchVector } from '#platform/text-search.ts';
import { closeRequests } from './close-requests.ts';
import { saveCover } from './cover.ts';
import { changeGroup, lockGroup } from './find-group.ts';
import { keepFormerName } from './former-names.ts';
import { admit, tellOfMembership } from './join-group.ts';
import { changeMembers, isOneOf } from './membership.ts';
import { groupNotices } from './notices.ts';
import { followRule } from './rules/follow-rules.ts';
import { matchesRule } from './rules/matches-rule.ts';

/** A subscriber in the transaction can refuse. */
export const groupDeleting = defineEvent<{ id: number }>('groups.deleting');

const manyPeople = 5000;

const toColumns = ({ name, description, access, posting, rule }: GroupFields) => ({
  name,
  description,
  access,
  posting,
  nameKey: nameKey(name),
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
      .executeTakeFirstOrThrow()
      .catch(refuseTaken('name'));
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

    await keepFormerName(ctx, id, fields.name);
    await ctx.db
      .updateTable('groups')
      .set({ ...toColumns(fields), version: version + 1 })
      .where('id', '=', id)
      .execute()
      .catch(refuseTaken('name'));
    const group = { ...before, ...fields };
    if (fields.access !== 'private') {
      const closed = await closeRequests(
        ctx,
        sql`group_id = ${id} and (invited_by is null or ${fields.access === 'mandatory'})`,
      );
      const askerIds = closed
        .filter(({ invitedBy }) => invitedBy === null)
        .map(({ personId }) => personId);
      if (fields.access === 'open') await admit(ctx, group, askerIds, 'admitted');
      else await tellOfMembership(ctx, group, askerIds, 'declined');
    }
    // Taking the rule away freezes the group as it is, and a first rule takes charge of the members whom it matches.
    if (fields.rule !== undefined && before.hasRule !== (fields.rule !== null)) {
      await sql`
        update group_memberships set is_by_rule = ${fields.rule ? await matchesRule(ctx, fields.rule) : false} from people person
        where person.id = person_id and group_id = ${id} and ended_at is null
      `.execute(ctx.db);
    }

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
  { id, name, access, cover, rule }: GroupFields & { id: number },
) {
  if (cover !== undefined) await saveCover(ctx, id, cover);
  const moved = rule ? await followRule(ctx, { id, access, rule }) : undefined;
  const [joined, left] = [moved?.joinedIds.length, moved?.leftIds.length];
  if ((joined ?? 0) + (left ?? 0) > manyPeople) await analyse(ctx.db, 'groupMemberships');
  await recordAudit(ctx, action, {
    details: { groupId: id, access, joined, left },
    personal: { title: name },
  });
}

export function deleteGroup(
  outer: UserContext,
  { id, isQuiet }: { id: number; isQuiet?: boolean },
): Promise<void> {
  return changeGroup(outer, id, 'delete', async (ctx, group) => {
    await groupDeleting.publish(ctx, { id });
    await saveCover(ctx, id, null);
    await ctx.db.deleteFrom('groupPosts').where('groupId', '=', id).execute();
    await closeRequests(ctx, sql`group_id = ${id}`);
    for (const kind of Object.values(groupNotices))
      await retract(ctx, kind, { about: { groupId: id } });
    const { leftIds } = await changeMembers(ctx, id, {
      end: { where: sql`true`, reason: 'group_deleted' },
    });
    await ctx.db
      .updateTable('groups')
      .set({ deletedAt: ctx.clock.now(), rule: null })
      .where('id', '=', id)
      .execute();
    // People hear nothing of joining by a rule, and so nothing of its end.
    if (!group.hasRule && !isQuiet) await tellOfMembership(ctx, group, leftIds, 'deleted');
    await recordAudit(ctx, 'group.deleted', {
      details: { groupId: id, left: leftIds.length },
      personal: { title: group.name },
    });
  });
}
