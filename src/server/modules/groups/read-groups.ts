import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/groups.ts';
import type { JobRoleNames } from '#modules/people/api.ts';
import type { Context } from '#platform/context.ts';
import { byName, pageFrom } from '#platform/db/sql.ts';
import { matchesSearch, matchesTitle } from '#platform/text-search.ts';
import { findGroup, selectGroups } from './find-group.ts';
import { actionsFor, maySharePolicy } from './policy.ts';
import { namesInRule } from './rules/options.ts';

const flagsOf = (role: contract.GroupRole | null) => ({
  isMember: role !== null,
  isTeamAdmin: role === 'owner',
  isTeamSubAdmin: role === 'sub_admin',
});

export async function listGroups(ctx: Context, input: CheckedInput<typeof contract.listGroups>) {
  const places = {
    member: sql<boolean>`own.id is not null`,
    leader: sql<boolean>`own.role <> 'member'`,
    owner: sql<boolean>`own.role = 'owner'`,
    sub_admin: sql<boolean>`own.role = 'sub_admin'`,
    sharer: maySharePolicy(ctx),
  };
  let query = selectGroups(ctx).where(matchesSearch('groups.search', input.q));
  if (input.role) query = query.where(places[input.role]);
  if (input.access) query = query.where('access', '=', input.access);
  if (input.q) query = query.orderBy(matchesTitle('groups.search', input.q), 'desc');
  if (input.sort === 'mine') query = query.orderBy(sql`asked.invited_by is null, own.id is null`);
  if (input.sort === 'size') query = query.orderBy('membersCount', 'desc');

  const { items, total } = await pageFrom(
    query.orderBy(byName('name')).orderBy('groups.id'),
    input,
  );
  return {
    total,
    items: items.map((group) => ({
      ...group,
      ...flagsOf(group.role),
      actions: actionsFor(ctx, group),
    })),
  };
}

export async function getGroup(ctx: Context, reference: number | string, jobRoles: JobRoleNames) {
  const group = await findGroup(ctx, reference);
  const may = (action: contract.GroupAction) => group.actions.includes(action);

  const leaders = may('read')
    ? await ctx.db
        .selectFrom('groupMemberships')
        .innerJoin('people', 'people.id', 'personId')
        .select(['people.id', 'name', 'jobTitle', 'role'])
        .where('groupId', '=', group.id)
        .where(sql<boolean>`ended_at is null and role <> 'member'`)
        .orderBy(byName('name'))
        .execute()
    : [];
  const counts = may('moderate')
    ? await ctx.db
        .selectFrom('groupRequests')
        .select([
          sql<number>`count(*)`.as('pendingMembersCount'),
          sql<number>`count(*) filter (where invited_by is null)`.as('requestsCount'),
          sql<number>`(select count(*) from group_posts where group_id = ${group.id} and published_at is null)`.as(
            'waitingPostsCount',
          ),
        ])
        .where('groupId', '=', group.id)
        .executeTakeFirstOrThrow()
    : { pendingMembersCount: null, requestsCount: null, waitingPostsCount: null };

  const invitation = await ctx.db
    .selectFrom('groupRequests')
    .innerJoin('people', 'people.id', 'invitedBy')
    .select(['name as from', 'message'])
    .where('groupId', '=', group.id)
    .where('personId', '=', ctx.actor.id)
    .executeTakeFirst();

  // A rule says who is in a group, and can do so by fields that only administrators see.
  const rule = may('administer') ? group.rule : null;
  return {
    ...group,
    ...flagsOf(group.role),
    ...counts,
    invitation: invitation ?? null,
    owners: leaders.filter(({ role }) => role === 'owner'),
    subAdmins: leaders.filter(({ role }) => role === 'sub_admin'),
    rule,
    ruleNames: rule ? await namesInRule(ctx, rule, jobRoles) : [],
  };
}
