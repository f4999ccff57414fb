import { sql, type RawBuilder } from 'kysely';
import type { CareerFilters, CareerSearch, Standing } from '#contract/career-search.ts';
import type { UserContext } from '#platform/context.ts';
import { byName } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import { closeness } from '#platform/text-search.ts';
import type { CareerBucket } from '#rules/career-search.ts';
import { toScore } from '#rules/match.ts';
import type { Catalogue } from './catalogue.ts';
import { allOf, conditionsOf, isInBucket, isMarked } from './conditions.ts';
import { fitOfWishes } from './preferences.ts';

type Sql = RawBuilder<unknown>;

function orderOf({ afterScore }: Catalogue, { sort, q }: Pick<CareerSearch, 'sort' | 'q'>): Sql {
  const best = [sql`item.score desc nulls last`, ...(afterScore ? [afterScore] : [])];
  const closest = q ? [sql`${closeness('item.search', q)} desc`] : [];
  const first = {
    match: [...best, ...closest],
    match_asc: [sql`item.score nulls last`],
    relevance: [...closest, ...best],
    newest: [sql`item.listed_at desc, item.id desc`],
    oldest: [sql`item.listed_at, item.id`],
    title: [],
    title_desc: [sql`${byName('item.title')} desc`],
    openings: [sql`item.openings desc nulls first`, ...best],
  }[sort];
  return sql.join([...first, byName('item.title'), sql`item.id`]);
}

/** `from` and `where` for all that a search finds, as `item`. More conditions can follow it. */
export async function foundBy(
  ctx: UserContext,
  catalogue: Catalogue,
  filters: Partial<CareerFilters> & { bucket: CareerBucket },
): Promise<Sql> {
  const { byFacet, rest } = await conditionsOf(ctx, catalogue, filters);
  const inBucket = isInBucket(ctx, catalogue.type, filters.bucket);
  return sql`from (${await catalogue.items(ctx, filters)}) as item where ${allOf([inBucket, rest, ...byFacet.values()])}`;
}

export async function countFound({ db }: UserContext, from: Sql): Promise<number> {
  return (await sql<{ count: number }>`select count(*) ${from}`.execute(db)).rows[0]?.count ?? 0;
}

/** Adds the actor's marks and preferences to a few rows of a catalogue. They also say how many there are in all. */
async function readStandings(ctx: UserContext, catalogue: Catalogue, few: Sql, order: Sql) {
  const { rows } = await sql<Omit<Standing, 'match'> & { score: number | null; total: number }>`
    select item.id, item.score, item.total, ${await fitOfWishes(ctx, catalogue)} as preferences,
      ${isMarked(ctx, catalogue.type, 'bookmark')} as is_bookmarked,
      ${isMarked(ctx, catalogue.type, 'dismiss')} as is_dismissed,
      ${isMarked(ctx, catalogue.type, 'aspire')} as is_aspired
    from (${few}) as item order by ${order}
  `.execute(ctx.db);
  return rows.map((row) => ({ ...row, match: row.score === null ? null : toScore(row.score) }));
}

/** One page, filtered and ranked in the database. `describe` gives what else the list shows of these ids. */
export async function searchCatalogue<Details extends { id: number }>(
  ctx: UserContext,
  catalogue: Catalogue,
  input: CareerSearch,
  describe: (ids: number[]) => Promise<Details[]>,
) {
  const { page, pageSize } = input;
  const [from, order] = [await foundBy(ctx, catalogue, input), orderOf(catalogue, input)];
  const rows = await readStandings(
    ctx,
    catalogue,
    sql`select item.*, count(*) over () as total ${from} order by ${order} limit ${pageSize} offset ${(page - 1) * pageSize}`,
    order,
  );
  const details = new Map((await describe(rows.map(({ id }) => id))).map((one) => [one.id, one]));
  return {
    total: rows[0]?.total ?? (page > 1 ? await countFound(ctx, from) : 0),
    items: rows.flatMap((row) => {
      const described = details.get(row.id);
      return described ? [{ ...row, ...described }] : [];
    }),
  };
}

export async function findStanding(ctx: UserContext, catalogue: Catalogue, id: number) {
  const one = sql`select *, 1 as total from (${await catalogue.items(ctx, {})}) as item where id = ${id}`;
  return found((await readStandings(ctx, catalogue, one, sql`item.id`))[0]);
}
