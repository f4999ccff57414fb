import { sql } from 'kysely';
import * as authoring from '#contract/authoring.ts';
import { createCard, isListedForAll } from '#modules/content/api.ts';
import { fromNow } from '#platform/clock.ts';
import { asPerson, type Context } from '#platform/context.ts';
import { lock } from '#platform/db/sql.ts';
import { channelLimits } from '#rules/channels.ts';
import { retractSuggestion, tellFollowers, tellSubmitter, type NamedChannel } from './notices.ts';

export interface OpenEntry {
  id: number;
  cardId: number | null;
  itemId: number | null;
  submittedBy: number | null;
}

export const entryColumns = ['id', 'cardId', 'itemId', 'submittedBy'] as const;

/** Channels share feeds' items. Take this after the lock of every channel that is to change. */
export const lockItems = (ctx: Context) => lock(ctx.db, 'rss items');

/** Which rows of `cards as card` were made from a feed's item. */
export const isFromFeed = sql<boolean>`(
  card.card_type = 'link' and card.id in (select card_id from rss_items where card_id is not null)
)`;

/** An open link card for this address, from whatever source. */
export const linkCardFor = (url: string) => sql<number | null>`(
  select min(id) from cards card where card_type = 'link' and url = ${url} and ${isListedForAll}
)`;

/** The card of a feed's item, which is made when a channel first takes it. */
async function cardOfItem(ctx: Context, itemId: number | null, authorId: number): Promise<number> {
  await lockItems(ctx);
  const item = await ctx.db
    .selectFrom('rssItems')
    .selectAll()
    .where('id', '=', itemId)
    .executeTakeFirstOrThrow();
  if (item.cardId) return item.cardId;

  const { title, summary, url, provider } = item;
  const fields = { cardType: 'link', status: 'published', title, summary, url, provider };
  const { known } = await ctx.db
    .selectNoFrom(linkCardFor(url).as('known'))
    .executeTakeFirstOrThrow();
  // It stays the work of whoever posted it, so the item does not claim it.
  if (known) return known;

  const cardId = await createCard(
    asPerson(ctx, authorId),
    authoring.createCard.input.parse(fields),
  );
  await ctx.db.updateTable('rssItems').set({ cardId }).where('id', '=', item.id).execute();
  return cardId;
}

async function mayAnnounce({ db, clock }: Context, channelId: number): Promise<boolean> {
  const recent = await db
    .selectFrom('channelEntries')
    .select('id')
    .where('channelId', '=', channelId)
    .where('isAnnounced', '=', true)
    .where('decidedAt', '>', fromNow(clock, -1, 'days'))
    .execute();
  return recent.length < channelLimits.postsAnnouncedDaily;
}

/**
 * Approves a waiting entry, in the name of the actor if there is one. A feed's item becomes a card by `authorId`.
 * The channel must be locked.
 */
export async function postEntry(
  ctx: Context,
  channel: NamedChannel,
  entry: OpenEntry,
  { authorId, reason = '', isQuiet }: { authorId: number; reason?: string; isQuiet?: boolean },
): Promise<void> {
  const cardId = entry.cardId ?? (await cardOfItem(ctx, entry.itemId, authorId));
  const now = ctx.clock.now();
  // While the item waited, its card may have been made and have come here in another way.
  const twin =
    entry.cardId === null &&
    (await ctx.db
      .selectFrom('channelEntries')
      .select([...entryColumns, 'state'])
      .where('channelId', '=', channel.id)
      .where('cardId', '=', cardId)
      .where('state', 'in', ['waiting', 'approved'])
      .executeTakeFirst());
  if (twin) {
    await ctx.db.deleteFrom('channelEntries').where('id', '=', entry.id).execute();
    if (twin.state === 'waiting') await postEntry(ctx, channel, twin, { authorId, reason });
    return;
  }

  const isAnnounced = !isQuiet && (await mayAnnounce(ctx, channel.id));
  await ctx.db
    .updateTable('channelEntries')
    .set({
      cardId,
      reason,
      isAnnounced,
      state: 'approved',
      decidedBy: ctx.actor.id,
      decidedAt: now,
    })
    .where('id', '=', entry.id)
    .execute();
  await ctx.db
    .insertInto('channelCards')
    .values({ channelId: channel.id, cardId, postedAt: now })
    .execute();
  if (entry.submittedBy !== null && entry.submittedBy !== ctx.actor.id) {
    await retractSuggestion(ctx, entry.id);
    await tellSubmitter(ctx, channel, { ...entry, cardId }, 'approved', reason);
  }
  if (isAnnounced) await tellFollowers(ctx, channel, { ...entry, cardId });
}
