import { sql } from 'kysely';
import type { GroupRole } from '#contract/groups.ts';
import { actorName, holdersOf } from '#modules/people/api.ts';
import type { Context } from '#platform/context.ts';
import { isTrue } from '#platform/db/sql.ts';
import type { NotificationKind } from '#platform/module.ts';
import { findRole } from './find-role.ts';

type AboutGroup = { groupId: number; group: string; name: string; quote: string };
type Options<Params extends AboutGroup> = Omit<NotificationKind<Params>, 'key' | 'feature'>;

const kind = <Params extends AboutGroup = AboutGroup>(
  key: string,
  options: Options<Params>,
): NotificationKind<Params> => ({ key, feature: 'groups', ...options });

const isMember = async (ctx: Context, personId: number, { groupId }: AboutGroup) =>
  (await findRole(ctx, groupId, personId)) !== undefined;

const isDecider = ({ db }: Context, personId: number, { groupId }: AboutGroup) =>
  isTrue(db, sql`${personId} in ${decidersOf(groupId)}`);

export type MembershipChange =
  | GroupRole
  | 'admitted'
  | 'added'
  | 'declined'
  | 'removed'
  | 'deleted';

export const leavesOutside = (change: MembershipChange) =>
  ['declined', 'removed', 'deleted'].includes(change);

async function isStillSo(
  ctx: Context,
  personId: number,
  { groupId, variant }: AboutGroup & { variant: MembershipChange },
) {
  const role = await findRole(ctx, groupId, personId);
  if (leavesOutside(variant)) return role === undefined;
  return variant === 'admitted' || variant === 'added' ? role !== undefined : role === variant;
}

export const groupNotices = {
  invited: kind('groupInvited', { mail: 'immediate' }),
  membership: kind('groupMembership', { mail: 'immediate', stillHolds: isStillSo }),
  requested: kind('groupRequested', { mail: 'immediate', stillHolds: isDecider }),
  posted: kind('groupPosted', { mail: 'daily', stillHolds: isMember }),
  announced: kind('groupAnnounced', { mail: 'immediate', isMandatory: true, stillHolds: isMember }),
  postWaiting: kind('groupPostWaiting', { mail: 'immediate', stillHolds: isDecider }),
  postDecided: kind<AboutGroup & { variant: 'approved' | 'removed' }>('groupPostDecided', {
    mail: 'off',
  }),
};

/** The values that every notice about a group has. The actor is the one who did it. */
export async function about(
  ctx: Context,
  group: { id: number; name: string },
  quote = '',
): Promise<AboutGroup> {
  return { groupId: group.id, group: group.name, name: await actorName(ctx), quote };
}

/** A subquery for those who decide in a group: its leaders or, if it has none, the administrators. */
export const decidersOf = (groupId: number) => sql`(
  with leaders as (select person_id from group_memberships where group_id = ${groupId} and ended_at is null and role <> 'member')
  select person_id from leaders
  union all
  select person_id from ${holdersOf('MANAGE_GROUPS')} as holders where not exists (select from leaders)
)`;
