import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/learning.ts';
import type * as sharing from '#contract/sharing.ts';
import { cardSummary, isVisibleCard, mayUnshare } from '#modules/content/api.ts';
import { findGroup } from '#modules/groups/api.ts';
import { findTimeZone } from '#modules/people/api.ts';
import { startOfYear } from '#platform/clock.ts';
import { can, type UserContext } from '#platform/context.ts';
import { prepared } from '#platform/db/kysely.ts';
import { byName, pageFrom, pageWithCount } from '#platform/db/sql.ts';
import { matchesSearch, matchesTitle } from '#platform/text-search.ts';
import { bucketMinutes } from '#rules/cards.ts';
import { listCompleted } from './list-completed.ts';
import { isEnrolmentOf, progressState, progressValue } from './progress.ts';

const orders = {
  newest: sql`coalesce(card.published_at, card.created_at) desc`,
  title: byName('card.title'),
  shortest: sql`card.duration_minutes nulls last`,
  activity: sql`enrolment.active_at desc nulls last`,
};

const completedAt = sql<Date | null>`coalesce(completed_at, outdated_completion_at)`;

function selectCards(ctx: UserContext, q: string) {
  return ctx.db
    .selectFrom('cards as card')
    .leftJoin('enrolments as enrolment', (join) => join.on(isEnrolmentOf(ctx.actor.id)))
    .select([cardSummary.as('card'), progressValue.as('progress')])
    .where('card.courseId', 'is', null)
    .where(matchesSearch('card.search', q));
}

export async function listCards(ctx: UserContext, input: CheckedInput<typeof contract.listCards>) {
  const { progress: state, sort, page, pageSize, ...filters } = input;
  const isWholeHistory = state === 'completed' && !Object.values(filters).some(Boolean);
  const history =
    isWholeHistory && sort === 'activity' && (await listCompleted(ctx, { page, pageSize }));
  if (history) return history;

  let query = selectCards(ctx, input.q);

  // What someone completed stays in their history, whatever becomes of the card.
  const isHistory = input.progress === 'completed';
  if (!isHistory) query = query.where(isVisibleCard(ctx));
  const status = input.status ?? (input.author || isHistory ? undefined : 'published');
  if (status) query = query.where('card.status', '=', status);
  else if (!isHistory) query = query.where('card.status', '<>', 'deleted');
  if (input.author || (status && status !== 'published' && !can(ctx, 'MANAGE_CONTENT')))
    query = query.where('card.authorId', '=', ctx.actor.id);
  if (input.language) query = query.where('card.language', '=', input.language);
  if (input.provider) query = query.where('card.provider', '=', input.provider);
  if (input.duration) {
    const [over, upTo] = bucketMinutes[input.duration];
    query = query.where('durationMinutes', '>', over).where('durationMinutes', '<=', upTo);
  }
  if (input.cardType) query = query.where('card.cardType', '=', input.cardType);
  if (input.skillId) {
    let teaching = ctx.db
      .selectFrom('cardSkills')
      .select('cardId')
      .where('skillId', '=', input.skillId);
    if (input.skillLevel) teaching = teaching.where('level', '=', input.skillLevel);
    query = query.where('card.id', 'in', teaching);
  }
  if (isHistory) query = query.where(completedAt, 'is not', null);
  else if (input.progress) query = query.where(progressState, '=', input.progress);
  if (isHistory && input.year) {
    const zone = await findTimeZone(ctx, ctx.actor.id);
    query = query
      .where(completedAt, '>=', startOfYear(input.year, zone))
      .where(completedAt, '<', startOfYear(input.year + 1, zone));
  }
  // Said again in a form that lets the planner start from the person's few enrolments.
  const isOwn = input.progress && input.progress !== 'not_started';
  if (isOwn) query = query.where('enrolment.id', 'is not', null);
  if (isOwn && !input.q) query = query.modifyFront(prepared);
  if (input.q) query = query.orderBy(matchesTitle('card.search', input.q), 'desc');

  const { items, total } = await (isOwn ? pageWithCount : pageFrom)(
    query.orderBy(orders[input.sort]).orderBy('card.id', 'desc'),
    input,
  );
  return { total, items: items.map(({ card, progress }) => ({ ...card, progress })) };
}

export function listCardFilters(ctx: UserContext) {
  return ctx.db
    .selectFrom('cards as card')
    .select([
      sql<
        string[]
      >`coalesce(array_agg(distinct language) filter (where language is not null), '{}')`.as(
        'languages',
      ),
      sql<string[]>`coalesce(array_agg(distinct provider) filter (where provider <> ''), '{}')`.as(
        'providers',
      ),
    ])
    .where('status', '=', 'published')
    .where('courseId', 'is', null)
    .where(isVisibleCard(ctx))
    .executeTakeFirstOrThrow();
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
    .where(isVisibleCard(ctx))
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
