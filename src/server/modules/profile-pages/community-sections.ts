import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/profile-pages.ts';
import { isVisibleChannel } from '#modules/channels/api.ts';
import { cardSummary, isListedCard } from '#modules/content/api.ts';
import { selectGroups } from '#modules/groups/api.ts';
import { isAuthorsWork } from '#modules/social/api.ts';
import { can, type UserContext } from '#platform/context.ts';
import { byName, pageFrom } from '#platform/db/sql.ts';
import { matchesSearch } from '#platform/text-search.ts';
import { openSection } from './open-profile.ts';

type Input = CheckedInput<typeof contract.listProfileGroups>;

/** Anyone may know that a private group exists, but not who is in it. */
export async function listProfileGroups(ctx: UserContext, input: Input) {
  const { personId, reader } = await openSection(ctx, input, 'groups');
  const groups = selectGroups(reader)
    .where(sql<boolean>`(access = 'open' or own.id is not null or ${can(reader, 'MANAGE_GROUPS')})`)
    .where(
      sql<boolean>`groups.id in (select group_id from group_memberships where person_id = ${personId} and ended_at is null)`,
    );
  return pageFrom(groups.orderBy(byName('groups.name')).orderBy('groups.id'), input);
}

export async function listProfileChannels(ctx: UserContext, input: Input) {
  const { personId, reader } = await openSection(ctx, input, 'channels');
  const channels = ctx.db
    .selectFrom('channels as channel')
    .innerJoin('channelMembers as member', 'member.channelId', 'channel.id')
    .select(['channel.id', 'channel.slug', 'channel.name', 'channel.description', 'channel.cover'])
    .where('member.personId', '=', personId)
    .where(isVisibleChannel(reader));
  return pageFrom(channels.orderBy(byName('channel.name')).orderBy('channel.id'), input);
}

const typesIn = {
  all: sql<boolean>`true`,
  cards: sql<boolean>`card.card_type not in ('pathways', 'journey')`,
  pathways: sql<boolean>`card.card_type = 'pathways'`,
  journeys: sql<boolean>`card.card_type = 'journey'`,
};

export async function listProfileContent(
  ctx: UserContext,
  input: CheckedInput<typeof contract.listProfileContent>,
) {
  const { personId, reader } = await openSection(ctx, input, 'content');
  const cards = ctx.db
    .selectFrom('cards as card')
    .select(cardSummary.as('card'))
    .where('card.authorId', '=', personId)
    .where(isAuthorsWork)
    .where(isListedCard(reader))
    .where(typesIn[input.filter])
    .where(matchesSearch('card.search', input.q))
    .orderBy('card.publishedAt', 'desc')
    .orderBy('card.id', 'desc');
  const { items, total } = await pageFrom(cards, input);
  return { total, items: items.map(({ card }) => card) };
}
