import { sql, type RawBuilder } from 'kysely';
import type { FeedItem } from '#contract/feed.ts';
import { cardSummary, isListedFor } from '#modules/content/api.ts';
import { progressValue } from '#modules/learning/api.ts';
import type { UserContext } from '#platform/context.ts';
import type { Paging } from '#platform/db/sql.ts';
import { matchesSearch } from '#platform/text-search.ts';
import type { ReasonKind } from '#rules/feed.ts';

export type Sql = RawBuilder<unknown>;

/** Of `cards as card`. A curator's feed is a learner's too, so it has only what is open to them as one. */
export const isOnOffer = ({ actor }: UserContext) => isListedFor(actor.id);

interface Entry {
  cardId: Sql;
  /** When it came into the list. */
  at?: Sql;
  /** Higher comes first. Without it, later does. */
  rank?: Sql;
  kind?: ReasonKind;
  name?: Sql;
  message?: Sql;
}

/** The columns that every source of cards selects. A card can come up more than once, and its highest entry then stands. */
export function entry({ cardId, at = sql`null`, rank, kind, name, message }: Entry) {
  return sql`
    ${cardId} as card_id, (${at})::timestamptz as at, (${rank ?? sql`extract(epoch from ${at})`})::float8 as rank,
    ${sql.lit(kind ?? null)}::text as kind, ${name ?? sql`''`} as name, ${message ?? sql`''`} as message
  `;
}

export const allOf = (sources: Sql[]) =>
  sql.join(
    sources.map((source) => sql`(${source})`),
    sql` union all `,
  );

/** Selects each card of a source that the actor may open, once. Every list and count goes through here. */
export const selectOffered = (ctx: UserContext, source: Sql, condition: Sql = sql`true`) => sql`
  select listed.* from (select distinct on (card_id) * from (${source}) as source order by card_id, rank desc) as listed,
  -- One lookup for each. With a plain join, the planner reads all cards once a source has a few hundred.
  lateral (select from cards card where card.id = card_id and ${isOnOffer(ctx)} and ${condition} offset 0) as offered
`;

export interface Filter {
  q?: string;
  minutes?: number;
}

/** Of `cards as card`. */
export const isAskedFor = ({ q = '', minutes }: Filter) =>
  sql`${matchesSearch('card.search', q)} and ${minutes ? sql`card.duration_minutes <= ${minutes}` : sql`true`}`;

interface Reading extends Paging, Filter {
  /** What came after this is marked as new. */
  since?: Sql;
}

export async function readShelf(ctx: UserContext, source: Sql, reading: Reading) {
  const { since = sql`null::timestamptz`, page, pageSize } = reading;
  const offered = selectOffered(ctx, source, isAskedFor(reading));
  type Row = Pick<FeedItem, 'progress' | 'isNew' | 'reason' | 'message'> & { card: FeedItem };
  const { rows } = await sql<{ total: number; items: Row[] }>`
    with offered as materialized (${offered})
    select (select count(*) from offered) as total, coalesce(json_agg(json_build_object(
      'card', ${cardSummary}, 'progress', ${progressValue}, 'is_new', coalesce(at > ${since}, false), 'message', message,
      'reason', case when kind is not null then json_build_object('kind', kind, 'name', shown.name) end
    ) order by rank desc, card.id desc), '[]') as items
    from (select * from offered order by rank desc, card_id desc limit ${pageSize} offset ${(page - 1) * pageSize}) as shown
    join cards card on card.id = shown.card_id
    -- Kept apart, or the planner may go through everyone who has taken a popular card.
    left join (select * from enrolments where person_id = ${ctx.actor.id} and is_current offset 0) as enrolment on enrolment.card_id = card.id
  `.execute(ctx.db);
  const { total = 0, items = [] } = rows[0] ?? {};
  return { total, items: items.map(({ card, ...rest }) => ({ ...card, ...rest })) };
}
