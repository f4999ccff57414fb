import { sql } from 'kysely';
import { isFeatureEnabled } from '#modules/org/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import type { Job } from '#platform/module.ts';
import { fetchOutside } from '#platform/outgoing/fetch.ts';
import { Problem, toFailure } from '#platform/problem.ts';
import { shorten } from '#platform/rich-text.ts';
import { hashToken } from '#platform/tokens.ts';
import { channelLimits } from '#rules/channels.ts';
import { limits } from '#rules/limits.ts';
import { lockChannel } from '../find-channel.ts';
import { tellOfRules } from '../notices.ts';
import { linkCardFor, lockItems } from '../post-entry.ts';
import { bringIn, findRule, type FoundRule } from './apply-rules.ts';
import { parseFeed, type Feed, type FeedItem } from './parse-feed.ts';

const accept = 'application/atom+xml, application/rss+xml, application/xml;q=0.9, */*;q=0.5';

async function fetchFeed(ctx: Context, url: string): Promise<Feed> {
  const answer = await fetchOutside(ctx.services.config, url, {
    maxBytes: limits.xmlBytes,
    headers: { accept, 'user-agent': 'Mozilla/5.0 (compatible; feed reader)' },
  });
  if (!answer.ok)
    throw new Problem('rssNotReadable', { host: new URL(url).host, status: answer.status });
  const bytes = Buffer.from(await answer.arrayBuffer());
  return parseFeed(bytes, answer.url, answer.headers.get('content-type') ?? '');
}

/** An item is known by its id in this feed or by its address, so neither can change alone and make it new. */
async function storeItem(ctx: Context, rule: FoundRule, given: FeedItem, provider: string) {
  const { guid, title, summary, url } = given;
  const urlHash = hashToken(url.replace(/^https?:/, ''));
  const guidHash = guid ? hashToken(`${rule.value} ${guid}`) : null;
  await ctx.db
    .insertInto('rssItems')
    .values({ urlHash, guidHash, url, title, summary, provider })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const item = await ctx.db
    .selectFrom('rssItems')
    .select(['id', sql<number | null>`coalesce(card_id, ${linkCardFor(url)})`.as('cardId')])
    .where(sql<boolean>`url_hash = ${urlHash} or guid_hash = ${guidHash}`)
    .orderBy('id')
    .executeTakeFirstOrThrow();
  return { itemId: item.id, cardId: item.cardId };
}

/** It also passes over an item whose card has been archived, deleted or closed to some. */
async function isNew(
  { db }: Context,
  channelId: number,
  { itemId, cardId }: { itemId: number; cardId: number | null },
): Promise<boolean> {
  const { rows } = await sql`
    select where not exists (select from channel_entries where channel_id = ${channelId} and (item_id = ${itemId} or card_id = ${cardId}))
      and not exists (select from cards where id = ${cardId} and (status <> 'published' or audience = 'chosen'))
  `.execute(db);
  return rows.length > 0;
}

async function takeItems(ctx: Context, rule: FoundRule, feed: Feed) {
  const provider = shorten(feed.title || new URL(rule.value).hostname, 99);
  await lockItems(ctx);
  let added = 0;
  for (const item of feed.items.slice(0, channelLimits.feedItems).toReversed()) {
    const find = await storeItem(ctx, rule, item, provider);
    if (!(await isNew(ctx, rule.channelId, find))) continue;
    await bringIn(ctx, rule, [find], rule.lastResult === null);
    added += 1;
  }
  const result = { found: feed.items.length + feed.skipped, added, skipped: feed.skipped };
  return { feedTitle: feed.title, lastResult: jsonb(result), lastFailure: null };
}

export const readFeed: Job<{ ruleId: number }> = {
  name: 'channels.read-feed',
  async run(outer, { ruleId }) {
    const before = await findRule(outer, ruleId);
    if (!before) return;

    const record = (outcome: (ctx: Context, rule: FoundRule) => Promise<object>) =>
      transaction(outer, async (ctx) => {
        await lockChannel(ctx, before.channelId);
        const rule = await findRule(ctx, ruleId);
        if (!rule) return;
        await ctx.db
          .updateTable('channelRules')
          .set({ ...(await outcome(ctx, rule)), isReading: false, readAt: ctx.clock.now() })
          .where('id', '=', ruleId)
          .execute();
      });

    try {
      const feed = await fetchFeed(outer, before.value);
      await record((ctx, rule) => takeItems(ctx, rule, feed));
    } catch (error) {
      await record(async (ctx, rule) => {
        if (!rule.lastFailure) await tellOfRules(ctx, rule.channel, 'failed');
        return { lastFailure: jsonb(toFailure(error)) };
      });
      if (!(error instanceof Problem)) throw error;
    }
  },
};

export const readFeeds: Job<undefined> = {
  name: 'channels.read-feeds',
  schedule: '23 * * * *',
  async run(ctx) {
    if (!(await isFeatureEnabled(ctx, 'channels'))) return;
    const feeds = ctx.db.selectFrom('channelRules').select('id').where('kind', '=', 'feed');
    for (const { id } of await feeds.execute()) await enqueue(ctx, readFeed, { ruleId: id });
  },
};
