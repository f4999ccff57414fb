import { sql } from 'kysely';
import type * as contract from '#contract/channels.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { checkColleagues, searchColleagues } from '#modules/people/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { byName, idsFrom, isAnyOf, isTrue, pageFrom } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';
import { matchesSearch } from '#platform/text-search.ts';
import type { ChannelRole } from '#rules/channels.ts';
import { changeChannel, findChannel, type FoundChannel } from './find-channel.ts';
import { retractFromOutsiders, tellOfRole, type NamedChannel } from './notices.ts';
import { curatorsOf, membersOfChannel } from './policy.ts';

async function checkHasCurator({ db }: Context, channelId: number): Promise<void> {
  if (!(await isTrue(db, sql`exists ${curatorsOf(channelId)}`)))
    throw new Problem('channelNeedsCurator');
}

/** The channel must be locked. */
export async function recountFollowers({ db }: Context, channelId: number): Promise<void> {
  await db
    .updateTable('channels')
    .set({ followersCount: sql`(select count(*) from ${membersOfChannel(channelId)} member)` })
    .where('id', '=', channelId)
    .execute();
}

/** Tells those for whom it is a change. */
export async function giveRole(
  ctx: Context,
  channel: NamedChannel,
  personIds: number[],
  role: ChannelRole,
): Promise<void> {
  const changedIds = await idsFrom(
    ctx.db,
    sql`
      insert into channel_members as member (channel_id, person_id, role, joined_at)
      select ${channel.id}, id, ${role}, ${ctx.clock.now()} from people where ${isAnyOf('id', personIds)}
      on conflict (channel_id, person_id) do update set role = excluded.role where member.role <> excluded.role
      returning person_id
    `,
  );
  if (changedIds.length === 0) return;
  await recountFollowers(ctx, channel.id);
  await tellOfRole(ctx, channel, changedIds, role);
  await recordAudit(ctx, 'channel.role_given', {
    details: { channelId: channel.id, role, count: changedIds.length },
    personal: { name: channel.name },
  });
}

async function endMembership(ctx: Context, channel: FoundChannel, personId: number) {
  const ended = await ctx.db
    .deleteFrom('channelMembers')
    .where('channelId', '=', channel.id)
    .where('personId', '=', personId)
    .returning('role')
    .executeTakeFirst();
  if (!ended) return;
  if (ended.role === 'curator') await checkHasCurator(ctx, channel.id);
  await recountFollowers(ctx, channel.id);
  if (channel.isPrivate) await retractFromOutsiders(ctx, channel.id);
}

export const followChannel = (outer: UserContext, { id }: { id: number }) =>
  changeChannel(outer, id, undefined, async (ctx) => {
    await ctx.db
      .insertInto('channelMembers')
      .values({
        channelId: id,
        personId: ctx.actor.id,
        role: 'follower',
        joinedAt: ctx.clock.now(),
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await recountFollowers(ctx, id);
  });

export const unfollowChannel = (outer: UserContext, { id }: { id: number }) =>
  changeChannel(outer, id, undefined, (ctx, channel) => endMembership(ctx, channel, ctx.actor.id));

export const removeChannelMember = (
  outer: UserContext,
  { id, personId }: CheckedInput<typeof contract.removeChannelMember>,
) => changeChannel(outer, id, 'manage', (ctx, channel) => endMembership(ctx, channel, personId));

export function setChannelMembers(
  outer: UserContext,
  { id, personIds, role }: CheckedInput<typeof contract.setChannelMembers>,
): Promise<void> {
  return changeChannel(outer, id, 'manage', async (ctx, channel) => {
    await checkColleagues(ctx, 'personIds', personIds);
    await giveRole(ctx, channel, personIds, role);
    await checkHasCurator(ctx, id);
  });
}

export async function listChannelMembers(
  ctx: Context,
  { id, q, role, ...paging }: CheckedInput<typeof contract.listChannelMembers>,
) {
  const { actions } = await findChannel(ctx, id);
  let query = ctx.db
    .selectFrom('channelMembers')
    .innerJoin('people', 'people.id', 'personId')
    .select(['people.id', 'name', 'jobTitle', 'role'])
    .where('channelId', '=', id)
    .where('status', '<>', 'left')
    .where(matchesSearch('people.search', q));
  if (!actions.includes('manage')) query = query.where('role', '<>', 'follower');
  if (role) query = query.where('role', '=', role);
  return pageFrom(
    query
      .orderBy(sql`role <> 'curator', role <> 'contributor'`)
      .orderBy(byName('name'))
      .orderBy('people.id'),
    paging,
  );
}

export async function listChannelCandidates(
  ctx: Context,
  { id, ...search }: CheckedInput<typeof contract.listChannelCandidates>,
) {
  await findChannel(ctx, id, 'manage');
  const isCandidate = sql<boolean>`person.status <> 'left' and person.id not in (
    select person_id from channel_members where channel_id = ${id} and role <> 'follower'
  )`;
  return searchColleagues(ctx, isCandidate, search);
}
