import { sql } from 'kysely';
import type { CheckedInput, OutputOf } from '#contract/endpoint.ts';
import type * as contract from '#contract/impressions.ts';
import { findEditableCard, isVisibleCard } from '#modules/content/api.ts';
import { orgToday } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';
import { inputRows } from '#platform/db/sql.ts';
import { socialLimits } from '#rules/social.ts';

/** An author's own looks do not count, and a card counts once for each view type in a call. */
export async function recordImpressions(
  ctx: Context,
  { impressions, viewerId }: CheckedInput<typeof contract.recordImpressions>,
): Promise<void> {
  const { id } = ctx.actor;
  if (id === null || (viewerId ?? id) !== id) return;
  const seen = impressions.flatMap(({ view_type: viewType, entities }) =>
    entities.map(({ entity_id: cardId }) => ({ cardId, viewType })),
  );

  // In one order, so that two calls cannot deadlock.
  await sql`
    insert into card_impressions as counted (card_id, day, view_type, count)
    select card.id, ${await orgToday(ctx)}::date, input.view_type, 1
    from ${inputRows(seen, { cardId: 'bigint', viewType: 'text' })} join cards card on card.id = input.card_id
    where card.status = 'published' and card.author_id <> ${id} and ${isVisibleCard(ctx)}
    group by card.id, input.view_type order by card.id, input.view_type
    on conflict (card_id, day, view_type) do update set count = counted.count + 1
  `.execute(ctx.db);
}

export async function getCardViews(ctx: Context, { id }: { id: number }) {
  await findEditableCard(ctx, id);
  const { rows } = await sql<OutputOf<typeof contract.getCardViews>['days'][number]>`
    select days.day,
      coalesce(sum(count) filter (where view_type = 'standalone'), 0) as opened,
      coalesce(sum(count) filter (where view_type <> 'standalone'), 0) as listed
    from (select ${await orgToday(ctx)}::date - ago as day from generate_series(0, ${socialLimits.viewDays - 1}::int) ago) days
    left join card_impressions counted on counted.card_id = ${id} and counted.day = days.day
    group by days.day order by days.day
  `.execute(ctx.db);
  return { days: rows };
}
