import { sql } from 'kysely';
import type * as contract from '#contract/channel-content.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { cardSummary, isListedCard } from '#modules/content/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { namedOrNull, pageFrom } from '#platform/db/sql.ts';
import { findChannel } from './find-channel.ts';
import { isVisibleChannel } from './policy.ts';

type Entry = contract.ChannelEntry;

/** What a rule is called, given `channel_rules as rule`. */
export const ruleName = sql<string>`coalesce((select name from skills where id = rule.skill_id), nullif(rule.feed_title, ''), rule.value)`;

/** The entries whose channel and card are both open to the actor. */
export const selectEntries = (ctx: Context) =>
  ctx.db
    .selectFrom('channelEntries as entry')
    .innerJoin('channels as channel', 'channel.id', 'entry.channelId')
    .leftJoin('cards as card', 'card.id', 'entry.cardId')
    .where(isVisibleChannel(ctx))
    .where(sql<boolean>`(entry.card_id is null or ${isListedCard(ctx)})`);

const describeEntries = (ctx: Context) =>
  selectEntries(ctx)
    .leftJoin('rssItems as item', 'item.id', 'entry.itemId')
    .leftJoin('channelRules as rule', 'rule.id', 'entry.ruleId')
    .leftJoin('people as submitter', 'submitter.id', 'entry.submittedBy')
    .leftJoin('people as decider', 'decider.id', 'entry.decidedBy')
    .select([
      'entry.id',
      'entry.state',
      'entry.note',
      'entry.submittedAt',
      'entry.decidedAt',
      'entry.reason',
      namedOrNull('submitter').as('submittedBy'),
      namedOrNull('decider').as('decidedBy'),
      sql<
        Entry['channel']
      >`json_build_object('id', channel.id, 'slug', channel.slug, 'name', channel.name)`.as(
        'channel',
      ),
      sql<Entry['card']>`case when card.id is not null then ${cardSummary} end`.as('card'),
      sql<Entry['item']>`case when card.id is null then
        json_build_object('title', item.title, 'summary', item.summary, 'url', item.url, 'provider', item.provider)
      end`.as('item'),
      sql<
        Entry['rule']
      >`case when rule.id is not null then json_build_object('kind', rule.kind, 'name', ${ruleName}) end`.as(
        'rule',
      ),
    ]);

export async function listCurationQueue(
  ctx: UserContext,
  { channelId, state, from, ...paging }: CheckedInput<typeof contract.listCurationQueue>,
) {
  if (channelId) await findChannel(ctx, channelId, 'manage');
  let query = describeEntries(ctx)
    .where('entry.state', '=', state)
    .where(
      channelId
        ? sql<boolean>`channel.id = ${channelId}`
        : sql<boolean>`channel.id in (select channel_id from channel_members where person_id = ${ctx.actor.id} and role = 'curator')`,
    );
  if (from) query = query.where('entry.submittedBy', from === 'rules' ? 'is' : 'is not', null);
  const order =
    state === 'waiting'
      ? sql`entry.submitted_at, entry.id`
      : sql`entry.decided_at desc, entry.id desc`;
  return pageFrom(query.orderBy(order), paging);
}

export function listOwnChannelEntries(
  ctx: UserContext,
  { state, ...paging }: CheckedInput<typeof contract.listOwnChannelEntries>,
) {
  let query = describeEntries(ctx).where('entry.submittedBy', '=', ctx.actor.id);
  if (state) query = query.where('entry.state', '=', state);
  return pageFrom(query.orderBy('entry.submittedAt', 'desc').orderBy('entry.id', 'desc'), paging);
}
