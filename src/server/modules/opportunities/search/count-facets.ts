import { sql, type RawBuilder } from 'kysely';
import type * as contract from '#contract/career.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import type { UserContext } from '#platform/context.ts';
import { byName, contains } from '#platform/db/sql.ts';
import { searchLimits, valuesOf, type FacetName } from '#rules/career-search.ts';
import { openCatalogue, type Facet } from './catalogue.ts';
import { allOf, asArray, conditionsOf, filtersOf, isInBucket } from './conditions.ts';

type Input = CheckedInput<typeof contract.getCareerFacets>;
type Option = contract.Facet['options'][number];

/** A chosen value is among them even where nothing has it, so that it can be named and taken back. */
function optionsOf(facet: Facet, passes: RawBuilder<unknown>, chosen: string[], find: string) {
  const values =
    'of' in facet
      ? sql`select ${facet.of} as value from item where ${passes}`
      : sql`select value from item join (${facet.pairs}) as pair using (id) where ${passes}`;
  const isChosen = sql`value = any(${asArray(facet, chosen)})`;
  return sql`(
    select coalesce(json_agg(one), '[]') from (
      select value::text, label, count from (
        select value, sum(count)::int as count, ${facet.names ? sql`min(name)` : sql`null::text`} as label from (
          select value, count(*) from (${values}) as held where value is not null group by value
          union all
          select unnest(${asArray(facet, chosen)}), 0
        ) as counted
        ${facet.names ? sql`left join (${facet.names}) as known on known.id = value` : sql``}
        group by value
      ) as option, lateral (select coalesce(label, value::text) as words) as shown
      where ${find ? contains('words', find) : true}
      order by ${isChosen} desc, count desc, ${byName('words')}
      limit ${searchLimits.optionsShown + chosen.length + 1}
    ) as one
  )`;
}

/** All filters and buckets in one query, over one reading of the catalogue. */
export async function countFacets(ctx: UserContext, input: Input) {
  const catalogue = await openCatalogue(ctx, input.type);
  const { facets, locatedAt } = await filtersOf(ctx, catalogue);
  const { byFacet, rest } = await conditionsOf(ctx, catalogue, input);
  const wanted = [...facets].filter(([name]) => (input.facet ?? name) === name);

  const flagOf = (name: FacetName) => sql.ref(`passes_${name.toLowerCase()}`);
  const passesAllBut = (own?: FacetName) =>
    allOf([...byFacet.keys()].filter((name) => name !== own).map(flagOf));
  const flags = [...byFacet].map(([name, condition]) => sql`${condition} as ${flagOf(name)}`);
  const options = wanted.map(([name, facet]) =>
    optionsOf(facet, sql`in_bucket and ${passesAllBut(name)}`, valuesOf(input[name]), input.find),
  );
  const counts = catalogue.buckets.map(
    (name) => sql`count(*) filter (where ${isInBucket(ctx, input.type, name)})`,
  );

  const { rows } = await sql<{ options: Option[][]; counts: number[] }>`
    with item as materialized (
      select ${sql.join([sql`item.*, ${isInBucket(ctx, input.type, input.bucket)} as in_bucket`, ...flags])}
      from (${await catalogue.items(ctx, input)}) as item where ${rest}
    )
    select json_build_array(${sql.join(options)}) as options,
      (select json_build_array(${sql.join(counts)}) from item where ${passesAllBut()}) as counts
  `.execute(ctx.db);

  return {
    facets: wanted.map(([name], index) => {
      const all = rows[0]?.options[index] ?? [];
      const shown = all.slice(0, searchLimits.optionsShown + valuesOf(input[name]).length);
      return { name, options: shown, hasMore: shown.length < all.length };
    }),
    buckets: catalogue.buckets.map((name, index) => ({ name, count: rows[0]?.counts[index] ?? 0 })),
    hasDistance: locatedAt !== undefined,
  };
}
