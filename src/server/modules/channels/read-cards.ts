import { sql } from 'kysely';
import type * as contract from '#contract/channel-content.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { cardSummary, isListedCard, openCard } from '#modules/content/api.ts';
import { isEnrolmentOf, progressValue } from '#modules/learning/api.ts';
import { can, type UserContext } from '#platform/context.ts';
import { byName, isAnyOf, namedOrNull, pageFrom } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import { matchesSearch, matchesTitle } from '#platform/text-search.ts';
import { findChannel, selectChannels } from './find-channel.ts';
import { isRefusedByCurator } from './policy.ts';

export async function listChannelCards(
  ctx: UserContext,
  { id, sectionId, q, cardType, sort, ...paging }: CheckedInput<typeof contract.listChannelCards>,
) {
  const { tabs, actions } = await findChannel(ctx, id);
  const section = sectionId
    ? found(tabs.flatMap(({ sections }) => sections).find((one) => one.id === sectionId))
    : undefined;

  let query = ctx.db
    .selectFrom('channelCards as posted')
    .innerJoin('cards as card', 'card.id', 'posted.cardId')
    .leftJoin('channelEntries as entry', (join) =>
      join
        .onRef('entry.channelId', '=', 'posted.channelId')
        .onRef('entry.cardId', '=', 'card.id')
        .on('entry.state', '=', 'approved'),
    )
    .leftJoin('people as submitter', 'submitter.id', 'entry.submittedBy')
    .leftJoin('enrolments as enrolment', (join) => join.on(isEnrolmentOf(ctx.actor.id)))
    .select([
      cardSummary.as('card'),
      progressValue.as('progress'),
      namedOrNull('submitter').as('addedBy'),
      'posted.postedAt',
    ])
    .where('posted.channelId', '=', id)
    .where(isListedCard(ctx))
    .where(matchesSearch('card.search', q));
  for (const type of [cardType, section?.cardType])
    if (type) query = query.where('card.cardType', '=', type);
  if (section?.source === 'picked') query = query.where(isAnyOf('card.id', section.cardIds));
  if (q) query = query.orderBy(matchesTitle('card.search', q), 'desc');

  const orders = {
    latest: sql`posted.posted_at desc`,
    title: byName('card.title'),
    popular: sql`(select count(*) from enrolments done where done.card_id = card.id and done.completed_at is not null) desc`,
    picked: sql`array_position(${section?.cardIds}::bigint[], card.id)`,
  };
  const { items, total } = await pageFrom(
    query.orderBy(orders[section?.source ?? sort]).orderBy('card.id', 'desc'),
    paging,
  );
  return {
    total,
    items: items.map(({ card, ...rest }) => ({
      ...card,
      ...rest,
      actions:
        actions.includes('manage') || rest.addedBy?.id === ctx.actor.id ? ['remove' as const] : [],
    })),
  };
}

export async function listChannelsForCard(
  ctx: UserContext,
  { cardId, q, ...paging }: CheckedInput<typeof contract.listChannelsForCard>,
) {
  await openCard(ctx, cardId);
  const manages = sql`(own.role = 'curator' or ${can(ctx, 'MANAGE_CONTENT')})`;
  const entries = sql`select from channel_entries entry where entry.channel_id = channel.id and entry.card_id = ${cardId}`;
  const standing = sql<'approved' | 'waiting' | 'post' | 'suggest'>`case
    when exists (${entries} and state = 'approved') then 'approved'
    when exists (${entries} and state = 'waiting') and not coalesce(${manages}, false) then 'waiting'
    when ${manages} then 'post'
    when own.role = 'contributor' and not exists (${entries} and ${isRefusedByCurator}) then 'post'
    when own.role = 'contributor' or channel.takes_suggestions then 'suggest'
  end`;
  const query = selectChannels(ctx)
    .select(standing.as('standing'))
    .where(standing, 'is not', null)
    .where(matchesSearch('channel.search', q))
    .orderBy(sql`own.role is null, own.role = 'follower'`)
    .orderBy(byName('channel.name'))
    .orderBy('channel.id');
  return pageFrom(query, paging);
}
