import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/sharing.ts';
import { isFeatureOpen } from '#modules/appearance/api.ts';
import { reportsOfKind, searchColleagues } from '#modules/people/api.ts';
import type { UserContext } from '#platform/context.ts';
import { pageFrom } from '#platform/db/sql.ts';
import { matchesSearch } from '#platform/text-search.ts';
import { cardSummary } from './find-card.ts';
import { isOpenTo, isVisibleCard } from './policy.ts';
import { standingShares } from './share-notice.ts';

export function listSharePeople(
  ctx: UserContext,
  { reports, ...search }: CheckedInput<typeof contract.listSharePeople>,
) {
  const { id } = ctx.actor;
  const isReport = reports ? sql`person.id in ${reportsOfKind(id, reports)}` : sql`true`;
  return searchColleagues(
    ctx,
    sql`person.status <> 'left' and person.id <> ${id} and ${isReport}`,
    search,
  );
}

interface Received {
  cardId: number;
  sharedBy: number;
  message: string;
  sharedAt: Date;
  groupId: number | null;
}

export async function listReceivedShares(
  ctx: UserContext,
  { q, ...paging }: CheckedInput<typeof contract.listReceivedShares>,
) {
  const hasGroups = await isFeatureOpen(ctx, 'groups');
  // Of several shares of one card, one that was meant for this person says most.
  const received = sql<Received>`(
    select distinct on (card_id) * from ${standingShares} share
    where person_id = ${ctx.actor.id} and shared_by <> person_id and (${hasGroups} or group_id is null)
    order by card_id, group_id is not null, shared_at desc
  )`;
  const query = ctx.db
    .selectFrom(received.as('share'))
    .innerJoin('cards as card', 'card.id', 'share.cardId')
    .innerJoin('people as sharer', 'sharer.id', 'share.sharedBy')
    .leftJoin('groups', 'groups.id', 'share.groupId')
    .select([cardSummary.as('card'), 'share.message', 'share.sharedAt', 'groups.name as group'])
    .select(['sharer.id', 'sharer.name'])
    .where('card.status', '=', 'published')
    .where(isOpenTo(ctx.actor.id))
    .where(matchesSearch('card.search', q));
  const { items, total } = await pageFrom(
    query.orderBy('sharedAt', 'desc').orderBy('card.id'),
    paging,
  );
  return {
    total,
    items: items.map(({ id, name, ...share }) => ({ ...share, sharedBy: { id, name } })),
  };
}

export async function listGivenShares(
  ctx: UserContext,
  { q, cardId, ...paging }: CheckedInput<typeof contract.listGivenShares>,
) {
  const given = sql<contract.ShareTarget & Pick<Received, 'cardId' | 'message' | 'sharedAt'>>`(
    select 'person' as kind, people.id, name, card_id, message, shared_at
    from personal_shares join people on people.id = person_id where shared_by = ${ctx.actor.id} and withdrawn_at is null
    union all
    select 'group', groups.id, name, card_id, message, shared_at
    from card_shares join groups on groups.id = group_id
    where shared_by = ${ctx.actor.id} and deleted_at is null and ${await isFeatureOpen(ctx, 'groups')}
  )`;
  let query = ctx.db
    .selectFrom(given.as('share'))
    .innerJoin('cards as card', 'card.id', 'share.cardId')
    .select([
      cardSummary.as('card'),
      'share.kind',
      'share.id',
      'share.name',
      'share.message',
      'share.sharedAt',
    ])
    .where(isVisibleCard(ctx))
    .where(matchesSearch('card.search', q));
  if (cardId) query = query.where('card.id', '=', cardId);
  const { items, total } = await pageFrom(
    query.orderBy('sharedAt', 'desc').orderBy('share.kind').orderBy('share.id').orderBy('card.id'),
    paging,
  );
  return {
    total,
    items: items.map(({ kind, id, name, ...share }) => ({ ...share, to: { kind, id, name } })),
  };
}
