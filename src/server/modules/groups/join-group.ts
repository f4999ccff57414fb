import { randomUUID } from 'node:crypto';
import { notify, retract } from '#modules/notifications/api.ts';
import { can, type Context, type UserContext } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { paths } from '#rules/paths.ts';
import { changeGroup, type FoundGroup } from './find-group.ts';
import { changeMembers, isOneOf } from './membership.ts';
import { about, decidersOf, groupNotices } from './notices.ts';

/** Sending it again changes nothing. */
export function joinGroup(
  outer: UserContext,
  { id, message }: { id: number; message: string },
): Promise<void> {
  return changeGroup(outer, id, undefined, async (ctx, group) => {
    const personId = ctx.actor.id;
    if (group.actions.includes('join')) {
      await changeMembers(ctx, id, { add: { where: isOneOf([personId]) } });
    } else if (group.actions.includes('request')) {
      const request = await ctx.db
        .insertInto('groupRequests')
        .values({ groupId: id, personId, message, createdAt: ctx.clock.now() })
        .returning('id')
        .executeTakeFirstOrThrow();
      await notify(ctx, groupNotices.requested, {
        key: request.id,
        to: decidersOf(id),
        params: { ...(await about(ctx, group, message)), personId },
        path: paths.group(group, 'members/pending'),
      });
    } else if (!group.role && !group.isPending) throw new Problem('groupIsMandatory');
  });
}

export function leaveGroup(outer: UserContext, { id }: { id: number }): Promise<void> {
  return changeGroup(outer, id, undefined, async (ctx, group) => {
    const request = await ctx.db
      .deleteFrom('groupRequests')
      .where('groupId', '=', id)
      .where('personId', '=', ctx.actor.id)
      .returning('id')
      .executeTakeFirst();
    if (request) await retract(ctx, groupNotices.requested, [request.id]);
    if (!group.role) return;
    if (!group.actions.includes('leave')) throw new Problem('groupIsMandatory');
    if (group.role === 'owner') await checkOtherOwner(ctx, id, ctx.actor.id);
    await changeMembers(ctx, id, { end: { where: isOneOf([ctx.actor.id]), reason: 'left' } });
  });
}

/** Only an administrator, who can look after any group, may leave one with no owner. */
export async function checkOtherOwner(
  ctx: Context,
  groupId: number,
  personId: number,
): Promise<void> {
  const other = await ctx.db
    .selectFrom('groupMemberships')
    .select('id')
    .where('groupId', '=', groupId)
    .where('role', '=', 'owner')
    .where('endedAt', 'is', null)
    .where('personId', '<>', personId)
    .executeTakeFirst();
  if (!other && !can(ctx, 'MANAGE_GROUPS')) throw new Problem('lastGroupOwner');
}

type NamedGroup = Pick<FoundGroup, 'id' | 'name' | 'slug'>;

export async function tellOfMembership(
  ctx: Context,
  group: NamedGroup,
  personIds: number[],
  variant: 'admitted' | 'declined' | 'added' | 'owner' | 'sub_admin',
) {
  if (personIds.length === 0) return;
  await notify(ctx, groupNotices.membership, {
    key: randomUUID(),
    to: personIds,
    params: { ...(await about(ctx, group)), variant },
    path: paths.group(group),
  });
}

/** Lets people in and tells them. Returns those who were not in already. */
export async function admit(
  ctx: Context,
  group: NamedGroup,
  personIds: number[],
  variant: 'admitted' | 'added',
): Promise<number[]> {
  const { joinedIds } = await changeMembers(ctx, group.id, { add: { where: isOneOf(personIds) } });
  await tellOfMembership(ctx, group, joinedIds, variant);
  return joinedIds;
}
