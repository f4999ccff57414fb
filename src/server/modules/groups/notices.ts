import { sql } from 'kysely';
import { actorName, holdersOf } from '#modules/people/api.ts';
import type { Context } from '#platform/context.ts';
import type { NotificationKind } from '#platform/module.ts';
import { findRole } from './membership.ts';

type AboutGroup = { groupId: number; group: string; name: string; quote: string };
type Options<Params extends AboutGroup> = Omit<NotificationKind<Params>, 'key' | 'feature'>;

const kind = <Params extends AboutGroup = AboutGroup>(
  key: string,
  options: Options<Params>,
): NotificationKind<Params> => ({ key, feature: 'groups', ...options });

const isMember = async (ctx: Context, personId: number, { groupId }: AboutGroup) =>
  (await findRole(ctx, groupId, personId)) !== undefined;

async function isPending({ db }: Context, groupId: number, personId: number): Promise<boolean> {
  return (
    (await db
      .selectFrom('groupRequests')
      .select('id')
      .where('groupId', '=', groupId)
      .where('personId', '=', personId)
      .executeTakeFirst()) !== undefined
  );
}

export const groupNotices = {
  invited: kind('groupInvited', {
    mail: 'immediate',
    stillHolds: (ctx, personId, { groupId }) => isPending(ctx, groupId, personId),
  }),
  /** `variant` says what became of the person: admitted, declined, added, owner or sub_admin. */
  membership: kind<AboutGroup & { variant: string }>('groupMembership', { mail: 'immediate' }),
  requested: kind<AboutGroup & { personId: number }>('groupRequested', {
    mail: 'immediate',
    stillHolds: (ctx, _, { groupId, personId }) => isPending(ctx, groupId, personId),
  }),
  posted: kind('groupPosted', { mail: 'daily', stillHolds: isMember }),
  announced: kind('groupAnnounced', { mail: 'immediate', isMandatory: true, stillHolds: isMember }),
  postWaiting: kind('groupPostWaiting', { mail: 'immediate' }),
  /** `variant` is approved or removed. */
  postDecided: kind<AboutGroup & { variant: string }>('groupPostDecided', { mail: 'off' }),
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
