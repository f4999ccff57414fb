import { sql } from 'kysely';
import type * as contract from '#contract/assignments.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { reportsOfKind } from '#modules/people/api.ts';
import { can, type Context, type UserContext } from '#platform/context.ts';
import { byName, idsFrom, isAnyOf, pageFrom, pageWithCount } from '#platform/db/sql.ts';
import { matchesSearch, matchesTitle } from '#platform/text-search.ts';
import type { GroupScope } from '#rules/assignments.ts';
import { isInCharge } from './policy.ts';
import type { StoredAssignment } from './tables.ts';

/** A subquery for the members of some groups whom a scope takes in. Someone who leaves a group and comes back is a newcomer. */
export function membersInScope(
  groupIds: readonly number[],
  scope: GroupScope,
  lastMembershipId: number,
) {
  const isTaken = {
    both: sql`true`,
    existing: sql`id <= ${lastMembershipId}`,
    future: sql`id > ${lastMembershipId}`,
  };
  return sql<number>`(
    select person_id from group_memberships where ${isAnyOf('groupId', groupIds)} and ended_at is null and ${isTaken[scope]}
  )`;
}

/** Subqueries for each part of an assignment's audience as it is now. They hold leavers too. */
export async function findAudience(ctx: Context, assignment: StoredAssignment) {
  const { id, schedule, reports, assignedBy, groupScope, lastMembershipId } = assignment;
  const groupIds = await idsFrom(
    ctx.db,
    sql`select group_id from assignment_groups where assignment_id = ${id}`,
  );
  return [
    sql<number>`(select person_id from assignment_people where assignment_id = ${id})`,
    ...(groupIds.length > 0 ? [membersInScope(groupIds, groupScope, lastMembershipId)] : []),
    ...(schedule && reports ? [reportsOfKind(assignedBy, reports)] : []),
  ];
}

export type Audience = Awaited<ReturnType<typeof findAudience>>;

/** A subquery for its `id`s, with repeats. */
export const everyoneIn = (audience: Audience) =>
  sql<number>`(select id from (${sql.join(audience, sql` union all `)}) as audience (id))`;

export function listAssignablePeople(
  ctx: UserContext,
  { q, reports, ...paging }: CheckedInput<typeof contract.listAssignablePeople>,
) {
  let query = ctx.db
    .selectFrom('people as person')
    .select(['id', 'name', 'jobTitle', 'email'])
    .where(matchesSearch('search', q));
  // Reports of every kind are in the actor's charge.
  query = reports
    ? query.where('status', '<>', 'left').where('id', 'in', reportsOfKind(ctx.actor.id, reports))
    : query.where(isInCharge(ctx));
  if (q) query = query.orderBy(matchesTitle('search', q), 'desc');
  const isOfEveryone = !reports && can(ctx, 'MANAGE_ASSIGNMENTS');
  return (isOfEveryone ? pageFrom : pageWithCount)(
    query.orderBy(byName('name')).orderBy('id'),
    paging,
  );
}
