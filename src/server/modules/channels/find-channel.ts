import { sql } from 'kysely';
import type { ChannelAction } from '#contract/channels.ts';
import { isListedCard } from '#modules/content/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { lock } from '#platform/db/sql.ts';
import { found, Problem } from '#platform/problem.ts';
import { isNamedBy } from '#platform/slug.ts';
import { actionsFor, isVisibleChannel } from './policy.ts';

/** The channels that the actor may know of, with their membership as `own`. */
export function selectChannels(ctx: Context) {
  return ctx.db
    .selectFrom('channels as channel')
    .leftJoin('channelMembers as own', (join) =>
      join.onRef('own.channelId', '=', 'channel.id').on('own.personId', '=', ctx.actor.id),
    )
    .select([
      'channel.id',
      'channel.slug',
      'channel.name',
      'channel.description',
      'channel.isPrivate',
      'channel.takesSuggestions',
      'channel.cover',
      'channel.followersCount',
      'own.role',
    ])
    .where(isVisibleChannel(ctx));
}

/** The tables and condition for what `channel` shows to the actor, as `posted` and `card`. More conditions can follow it. */
export const shownInChannel = (ctx: Context) => sql`
  channel_cards posted join cards card on card.id = posted.card_id
  where posted.channel_id = channel.id and ${isListedCard(ctx)}
`;

export const cardsCountOf = (ctx: Context) =>
  sql<number>`(select count(*) from ${shownInChannel(ctx)})`.as('cardsCount');

/** A channel by id or slug. It is not found unless the actor may know of it, and is refused unless they may take the action. */
export async function findChannel(
  ctx: Context,
  reference: number | string,
  action?: ChannelAction,
) {
  const channel = found(
    await selectChannels(ctx)
      .select(['channel.tabs', 'channel.lastSectionId', 'channel.widgets', 'channel.version'])
      .where(isNamedBy('channel', reference))
      .executeTakeFirst(),
    'channelNotAvailable',
  );
  const actions = actionsFor(ctx, channel);
  if (action && !actions.includes(action)) throw new Problem('forbidden');
  return { ...channel, actions };
}

export type FoundChannel = Awaited<ReturnType<typeof findChannel>>;

export const lockChannel = (ctx: Context, id: number) => lock(ctx.db, `channel ${id}`);

/** Runs a change in a transaction, with the channel locked and the actor's right to it checked. */
export function changeChannel<C extends Context, T>(
  outer: C,
  id: number,
  action: ChannelAction | undefined,
  change: (ctx: C, channel: FoundChannel) => Promise<T>,
): Promise<T> {
  return transaction(outer, async (ctx) => {
    await lockChannel(ctx, id);
    return change(ctx, await findChannel(ctx, id, action));
  });
}

/** Details, layout and widgets share one version. */
export async function countEdit(ctx: Context, channel: FoundChannel, version: number) {
  if (channel.version !== version) throw new Problem('editConflict');
  await ctx.db
    .updateTable('channels')
    .set({ version: version + 1 })
    .where('id', '=', channel.id)
    .execute();
}
