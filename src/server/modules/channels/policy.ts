import { sql, type RawBuilder } from 'kysely';
import type { ChannelAction } from '#contract/channels.ts';
import { can, type Context } from '#platform/context.ts';
import type { ChannelRole } from '#rules/channels.ts';

/** Which rows of `channels as channel` the actor may know of. */
export const isVisibleChannel = (ctx: Context) => sql<boolean>`(channel.deleted_at is null and (
  not channel.is_private or ${can(ctx, 'MANAGE_CONTENT')}
  or channel.id in (select channel_id from channel_members where person_id = ${ctx.actor.id})
))`;

/** A subquery for the `person_id` and `role` of a channel's members. Leavers keep their rows, in case they come back. */
export const membersOfChannel = (channelId: number | RawBuilder<unknown>) => sql`(
  select person_id, role, joined_at from channel_members
  where channel_id = ${channelId} and person_id not in (select id from people where status = 'left')
)`;

export const curatorsOf = (channelId: number | RawBuilder<unknown>) =>
  sql<number>`(select person_id from ${membersOfChannel(channelId)} member where role = 'curator')`;

/** Which rows of `channel_entries as entry` were turned down or taken out by someone other than their submitter. */
export const isRefusedByCurator = sql<boolean>`(entry.state in ('rejected', 'removed') and entry.decided_by is distinct from entry.submitted_by)`;

export function actionsFor(
  ctx: Context,
  { role, takesSuggestions }: { role: ChannelRole | null; takesSuggestions: boolean },
): ChannelAction[] {
  const mayManage = role === 'curator' || can(ctx, 'MANAGE_CONTENT');
  const mayPost = mayManage || role === 'contributor';
  const rules: [ChannelAction, boolean][] = [
    ['follow', role === null],
    ['unfollow', role !== null],
    ['post', mayPost],
    ['suggest', !mayPost && takesSuggestions],
    ['manage', mayManage],
  ];
  return rules.filter(([, isAllowed]) => isAllowed).map(([action]) => action);
}
