import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/groups.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { colleague } from '#modules/people/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { byName, pageFrom } from '#platform/db/sql.ts';
import { found, Problem } from '#platform/problem.ts';
import { matchesSearch } from '#platform/text-search.ts';
import { changeGroup, findGroup, type FoundGroup } from './find-group.ts';
import { findRole } from './find-role.ts';
import { checkOtherOwner, tellOfMembership } from './join-group.ts';
import { changeMembers, isOneOf } from './membership.ts';
import { mayRemove } from './policy.ts';
import { followRule } from './rules/follow-rules.ts';
import { matchesRule } from './rules/matches-rule.ts';

export async function listGroupMembers(
  ctx: UserContext,
  { id, q, show, ...paging }: CheckedInput<typeof contract.listGroupMembers>,
) {
  const { actions } = await findGroup(ctx, id, show === 'former' ? 'moderate' : 'read');
  let query = ctx.db
    .selectFrom('groupMemberships as membership')
    .innerJoin('people as person', 'person.id', 'membership.personId')
    .select([
      'membership.id',
      'role',
      'isByRule',
      'joinedAt',
      'endedAt',
      'endReason',
      colleague.as('person'),
    ])
    .where('groupId', '=', id)
    .where('endedAt', show === 'former' ? 'is not' : 'is', null)
    .where(matchesSearch('person.search', q))
    .orderBy(show === 'former' ? sql`ended_at desc` : sql`role <> 'owner', role <> 'sub_admin'`);
  if (show === 'leaders') query = query.where('role', '<>', 'member');

  const { items, total } = await pageFrom(
    query.orderBy(byName('person.name')).orderBy('membership.id'),
    paging,
  );
  return {
    total,
    items: items.map((member) => {
      const allowed: ('changeRole' | 'remove')[] = [];
      if (!member.endedAt && actions.includes('edit')) allowed.push('changeRole');
      if (!member.endedAt && !member.isByRule && mayRemove(actions, member)) allowed.push('remove');
      return { ...member, actions: allowed };
    }),
  };
}

async function isInRule(ctx: Context, { rule }: FoundGroup, personId: number): Promise<boolean> {
  if (!rule) return false;
  return (
    (await ctx.db
      .selectFrom('people as person')
      .select('id')
      .where('id', '=', personId)
      .where(await matchesRule(ctx, rule))
      .executeTakeFirst()) !== undefined
  );
}

export function setGroupRole(
  outer: UserContext,
  { id, personId, role }: CheckedInput<typeof contract.setGroupRole>,
): Promise<void> {
  return changeGroup(outer, id, 'edit', async (ctx, group) => {
    const before = found(await findRole(ctx, id, personId));
    if (before === role) return;
    if (before === 'owner') await checkOtherOwner(ctx, id, personId);

    await ctx.db
      .updateTable('groupMemberships')
      .set({ role })
      .where('groupId', '=', id)
      .where('personId', '=', personId)
      .where('endedAt', 'is', null)
      .execute();
    // Someone whom the rule no longer includes may have stayed only as a leader.
    const moved =
      group.rule && (await followRule(ctx, { ...group, rule: group.rule }, isOneOf([personId])));
    await tellOfMembership(ctx, group, [personId], moved?.leftIds.length ? 'removed' : role);
    await recordAudit(ctx, 'group.role_changed', {
      personId,
      details: { groupId: id, groupRole: role },
      personal: { title: group.name },
    });
  });
}

export function removeGroupMember(
  outer: UserContext,
  { id, personId }: CheckedInput<typeof contract.removeGroupMember>,
): Promise<void> {
  return changeGroup(outer, id, 'invite', async (ctx, group) => {
    const role = found(await findRole(ctx, id, personId));
    if (!mayRemove(group.actions, { role })) throw new Problem('forbidden');
    if (role === 'owner') await checkOtherOwner(ctx, id, personId);
    if (await isInRule(ctx, group, personId)) throw new Problem('memberIsInRule');

    await changeMembers(ctx, id, { end: { where: isOneOf([personId]), reason: 'removed' } });
    await tellOfMembership(ctx, group, [personId], 'removed');
    await recordAudit(ctx, 'group.member_removed', {
      personId,
      details: { groupId: id },
      personal: { title: group.name },
    });
  });
}
