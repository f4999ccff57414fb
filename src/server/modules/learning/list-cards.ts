import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/learning.ts';
import type * as sharing from '#contract/sharing.ts';
import { cardSummary, isVisibleCard, mayUnshare } from '#modules/content/api.ts';
import { findGroup } from '#modules/groups/api.ts';
import { can, type UserContext } from '#platform/context.ts';
import { byName, pageFrom } from '#platform/db/sql.ts';
import { matchesSearch, matchesTitle } from '#platform/text-search.ts';
import { progressState, progressValue } from './progress.ts';

const orders = {
  newest: sql`coalesce(card.published_at, card.created_at) desc`,
  title: byName('card.title'),
  activity: sql`coalesce(enrolment.completed_at, enrolment.started_at) desc nulls last`,
};

function selectCards(ctx: UserContext, q: string) {
  return ctx.db
    .selectFrom('cards as card')
    .leftJoin('enrolments as enrolment', (join) =>
      join.onRef('enrolment.cardId', '=', 'card.id').on('enrolment.personId', '=', ctx.actor.id),
    )
    .select([cardSummary.as('card'), progressValue.as('progress')])
    .where(isVisibleCard(ctx))
    .where(matchesSearch('card.search', q));
}

export async function listCards(ctx: UserContext, input: CheckedInput<typeof contract.listCards>) {
  let query = selectCards(ctx, input.q);

  // What someone completed stays in their history after it is archived.
  const status =
    input.status ?? (input.author || input.progress === 'completed' ? undefined : 'published');
  if (status) query = query.where('card.status', '=', status);
  if (input.author || (status && status !== 'published' && !can(ctx, 'MANAGE_CONTENT')))
    query = query.where('card.authorId', '=', ctx.actor.id);
  if (input.cardType) query = query.where('card.cardType', '=', input.cardType);
  if (input.skillId)
    query = query.where(
      'card.id',
      'in',
      ctx.db.selectFrom('cardSkills').select('cardId').where('skillId', '=', input.skillId),
    );
  if (input.progress) query = query.where(progressState, '=', input.progress);
  // Said again in a form that lets the planner start from the person's few enrolments.
  if (input.progress && input.progress !== 'not_started')
    query = query.where('enrolment.id', 'is not', null);
  if (input.q) query = query.orderBy(matchesTitle('card.search', input.q), 'desc');

  const { items, total } = await pageFrom(
    query.orderBy(orders[input.sort]).orderBy('card.id', 'desc'),
    input,
  );
  return { total, items: items.map(({ card, progress }) => ({ ...card, progress })) };
}

export async function listSharedCards(
  ctx: UserContext,
  { id, q, ...paging }: CheckedInput<typeof sharing.listSharedCards>,
) {
  const group = await findGroup(ctx, id, 'read');
  const query = selectCards(ctx, q)
    .innerJoin('cardShares as share', 'share.cardId', 'card.id')
    .innerJoin('people as sharer', 'sharer.id', 'share.sharedBy')
    .select(['sharedBy', 'sharer.name', 'sharedAt', 'message'])
    .where('share.groupId', '=', id)
    .where('card.status', '=', 'published');

  const { items, total } = await pageFrom(
    query.orderBy('sharedAt', 'desc').orderBy('card.id', 'desc'),
    paging,
  );
  return {
    total,
    items: items.map(({ card, sharedBy, name, ...share }) => ({
      ...card,
      ...share,
      sharedBy: { id: sharedBy, name },
      actions: mayUnshare(ctx, group, sharedBy) ? ['unshare' as const] : [],
    })),
  };
}
