import { sql } from 'kysely';
import type * as contract from '#contract/channel-content.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { changeChannel, lockChannel, type FoundChannel } from './find-channel.ts';
import { retractPost, retractSuggestion, tellSubmitter } from './notices.ts';
import { postEntry, type OpenEntry } from './post-entry.ts';
import { selectEntries } from './read-entries.ts';

const columns = ['entry.id', 'entry.cardId', 'entry.itemId', 'entry.submittedBy'] as const;

async function refuse(
  ctx: UserContext,
  channel: FoundChannel,
  { id, cardId, submittedBy }: OpenEntry,
  state: 'rejected' | 'removed',
  reason: string,
): Promise<void> {
  if (reason === '' && submittedBy !== null && submittedBy !== ctx.actor.id)
    throw invalidField('reason', 'reasonNeeded');
  await ctx.db
    .updateTable('channelEntries')
    .set({ state, reason, decidedBy: ctx.actor.id, decidedAt: ctx.clock.now() })
    .where('id', '=', id)
    .execute();
  await (state === 'rejected' ? retractSuggestion : retractPost)(ctx, id);
  if (cardId) await tellSubmitter(ctx, channel, { id, cardId, submittedBy }, state, reason);
}

export function decideChannelEntries(
  outer: UserContext,
  { ids, isApproved, reason }: CheckedInput<typeof contract.decideChannelEntries>,
): Promise<void> {
  return transaction(outer, async (trx) => {
    const named = await selectEntries(trx)
      .select('entry.channelId')
      .where(isAnyOf('entry.id', ids))
      .orderBy('entry.channelId')
      .execute();
    if (named.length < new Set(ids).size) throw new Problem('channelEntryDecided');

    const byChannel = Map.groupBy(named, (entry) => entry.channelId);
    for (const channelId of byChannel.keys()) await lockChannel(trx, channelId);
    for (const [channelId, own] of byChannel) {
      await changeChannel(trx, channelId, 'manage', async (ctx, channel) => {
        const waiting = selectEntries(ctx)
          .select(columns)
          .where(isAnyOf('entry.id', ids))
          .where('entry.channelId', '=', channelId)
          .where('entry.state', '=', 'waiting');
        // Feeds' items come last, because approving one can settle the entry of its card.
        const entries = await waiting.orderBy(sql`entry.card_id is null, entry.id`).execute();
        if (entries.length < own.length) throw new Problem('channelEntryDecided');
        for (const entry of entries) {
          if (isApproved) await postEntry(ctx, channel, entry, { authorId: ctx.actor.id, reason });
          else await refuse(ctx, channel, entry, 'rejected', reason);
        }
      });
    }
  });
}

export function removeChannelCard(
  outer: UserContext,
  { id, cardId, reason }: CheckedInput<typeof contract.removeChannelCard>,
): Promise<void> {
  return changeChannel(outer, id, undefined, async (ctx, channel) => {
    const entry = found(
      await selectEntries(ctx)
        .select(columns)
        .where('entry.channelId', '=', id)
        .where('entry.cardId', '=', cardId)
        .where('entry.state', '=', 'approved')
        .executeTakeFirst(),
    );
    if (!channel.actions.includes('manage') && entry.submittedBy !== ctx.actor.id)
      throw new Problem('forbidden');
    await refuse(ctx, channel, entry, 'removed', reason);
    await ctx.db
      .deleteFrom('channelCards')
      .where('channelId', '=', id)
      .where('cardId', '=', cardId)
      .execute();
  });
}
