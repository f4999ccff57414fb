import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { notify } from '#modules/notifications/api.ts';
import { can, type Context, type UserContext } from '#platform/context.ts';
import { found, Problem } from '#platform/problem.ts';
import { paths } from '#rules/paths.ts';
import { closeRequests } from './close-requests.ts';
import { changeGroup, type FoundGroup } from './find-group.ts';
import { changeMembers, isOneOf } from './membership.ts';
import {
  about,
  decidersOf,
  groupNotices,
  leavesOutside,
  type MembershipChange,
} from './notices.ts';

/** Sending it again changes nothing. */
export function joinGroup(
  outer: UserContext,
  { id, message, mayAsk = true }: { id: number; message: string; mayAsk?: boolean },
): Promise<void> {
  return changeGroup(outer, id, undefined, async (ctx, group) => {
    const personId = ctx.actor.id;
    if (group.actions.includes('join')) {
      await changeMembers(ctx, id, { add: { where: isOneOf([personId]) } });
    } else if (group.actions.includes('request')) {
      if (!mayAsk) throw new Problem('invitationNeeded');
      const request = await ctx.db
        .insertInto('groupRequests')
        .values({ groupId: id, personId, message, createdAt: ctx.clock.now() })
        .returning('id')
        .executeTakeFirstOrThrow();
      await notify(ctx, groupNotices.requested, {
        key: request.id,
        to: decidersOf(id),
        params: await about(ctx, group, message),
        path: paths.group(group, 'members/pending'),
      });
    } else if (!group.role && !group.isPending) throw new Problem('groupIsMandatory');
  });
}

/** Declines an invitation, or takes back a request. It never ends a membership, which an approval may just have begun. */
export function withdrawFromGroup(outer: UserContext, { id }: { id: number }): Promise<void> {
  return changeGroup(outer, id, undefined, async (ctx) => {
    found(
      (await closeRequests(ctx, sql`group_id = ${id} and person_id = ${ctx.actor.id}`))[0],
      'requestAlreadyAnswered',
    );
  });
}

export function leaveGroup(outer: UserContext, { id }: { id: number }): Promise<void> {
  return changeGroup(outer, id, undefined, async (ctx, group) => {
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
  variant: MembershipChange,
) {
  if (personIds.length === 0) return;
  await notify(ctx, groupNotices.membership, {
    key: randomUUID(),
    to: personIds,
    params: { ...(await about(ctx, group)), variant },
    path: leavesOutside(variant) ? paths.groups : paths.group(group),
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
