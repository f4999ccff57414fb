import { sql } from 'kysely';
import { peopleChanged } from '#modules/people/api.ts';
import { fromNow } from '#platform/clock.ts';
import type { Context } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { closeRequests } from './close-requests.ts';
import { changeMembers, isOneOf } from './membership.ts';
import { followAllRules } from './rules/follow-rules.ts';

/** A return this soon is most likely the correction of a wrong people file. */
const restoredWithinDays = 30;

/** In the change's own transaction, so that nobody is ever in a group that their record does not allow. Its lock on people covers every group. */
export const followPeople = peopleChanged.subscribe({
  name: 'groups.follow-people',
  inTransaction: true,
  async run(ctx, { personIds, leftIds }) {
    await removeLeavers(ctx, leftIds);
    await restoreReturners(ctx, personIds);
    await followAllRules(ctx, personIds);
  },
});

async function removeLeavers(ctx: Context, leftIds: number[]): Promise<void> {
  await closeRequests(ctx, isAnyOf('personId', leftIds));
  const groups = await ctx.db
    .selectFrom('groupMemberships')
    .select('groupId')
    .distinct()
    .where(isAnyOf('personId', leftIds))
    .where('endedAt', 'is', null)
    .execute();
  for (const { groupId } of groups)
    await changeMembers(ctx, groupId, {
      end: { where: sql`person.status = 'left'`, reason: 'left_organisation' },
    });
}

/** Gives back the places and roles that no rule would. */
async function restoreReturners(ctx: Context, personIds: number[]): Promise<void> {
  const lost = await ctx.db
    .selectFrom('groupMemberships as lost')
    .innerJoin('groups', 'groups.id', 'groupId')
    .innerJoin('people', 'people.id', 'personId')
    .select(['groupId', 'role', 'isByRule', sql<number[]>`jsonb_agg(person_id)`.as('ids')])
    .where(isAnyOf('personId', personIds))
    .where('endReason', '=', 'left_organisation')
    .where('endedAt', '>', fromNow(ctx.clock, -restoredWithinDays, 'days'))
    .where(
      sql<boolean>`people.status <> 'left' and groups.deleted_at is null and (role <> 'member' or not is_by_rule) and not exists (
        select from group_memberships later
        where later.group_id = lost.group_id and later.person_id = lost.person_id and later.ended_at is not null and later.id > lost.id
      )`,
    )
    .groupBy(['groupId', 'role', 'isByRule'])
    .execute();
  for (const { groupId, ids, ...place } of lost)
    await changeMembers(ctx, groupId, { add: { where: isOneOf(ids), amongIds: ids, ...place } });
}
