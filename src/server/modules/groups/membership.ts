import { sql, type RawBuilder } from 'kysely';
import type { EndReason, GroupRole } from '#contract/groups.ts';
import type { Context } from '#platform/context.ts';
import { idsFrom, isAnyOf } from '#platform/db/sql.ts';
import { defineEvent } from '#platform/events.ts';
import { closeRequests } from './close-requests.ts';

/** One event for each change to a group, however many people it moves. */
export const groupMembersChanged = defineEvent<{
  groupId: number;
  joinedIds: number[];
  leftIds: number[];
}>('groups.members-changed');

/** A subquery for the ids of everyone who is now in any of these groups. Use it with `in`, since an id can repeat. */
export const membersOf = (groupIds: readonly number[]) =>
  sql<number>`(select person_id from group_memberships where ${isAnyOf('groupId', groupIds)} and ended_at is null)`;

/** Each `where` is a condition on `people as person`. The second may also use `membership`. */
interface Changes {
  add?: {
    where: RawBuilder<boolean>;
    /** All whom `where` can match, which saves reading the rest of a large group. */
    amongIds?: readonly number[];
    role?: GroupRole;
    isByRule?: boolean;
  };
  end?: { where: RawBuilder<boolean>; reason: EndReason };
}

export const isOneOf = (personIds: readonly number[]) => isAnyOf('person.id', personIds);

/** Every membership begins and ends here, so that dates, counts and events always agree. The group must be locked. */
export async function changeMembers(ctx: Context, groupId: number, { add, end }: Changes) {
  const now = ctx.clock.now();
  const leftIds = end
    ? await idsFrom(
        ctx.db,
        sql`
        update group_memberships membership set ended_at = ${now}, end_reason = ${end.reason} from people person
        where person.id = membership.person_id and group_id = ${groupId} and ended_at is null and ${end.where}
        returning person_id
      `,
      )
    : [];
  const joinedIds = add
    ? await idsFrom(
        ctx.db,
        sql`
        insert into group_memberships (group_id, person_id, role, is_by_rule, joined_at)
        select ${groupId}, id, ${add.role ?? 'member'}, ${add.isByRule ?? false}, ${now} from (
          select person.id from people person where person.status <> 'left' and ${add.where}
          except select person_id from group_memberships where group_id = ${groupId} and ended_at is null
            and ${add.amongIds ? isAnyOf('personId', add.amongIds) : sql`true`}
        ) as joining order by id
        returning person_id
      `,
      )
    : [];

  if (joinedIds.length + leftIds.length > 0) {
    await closeRequests(ctx, sql`group_id = ${groupId} and ${isAnyOf('personId', joinedIds)}`);
    await ctx.db
      .updateTable('groups')
      .set((eb) => ({ membersCount: eb('membersCount', '+', joinedIds.length - leftIds.length) }))
      .where('id', '=', groupId)
      .execute();
    await groupMembersChanged.publish(ctx, { groupId, joinedIds, leftIds });
  }
  return { joinedIds, leftIds };
}
