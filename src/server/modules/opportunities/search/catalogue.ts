import { sql, type RawBuilder } from 'kysely';
import type { CareerSearch } from '#contract/career-search.ts';
import { isFeatureOpen } from '#modules/appearance/api.ts';
import { can, type Context, type UserContext } from '#platform/context.ts';
import { found, Problem } from '#platform/problem.ts';
import type { CareerBucket, FacetName } from '#rules/career-search.ts';
import { careerAccess, type CareerType } from '#rules/opportunities.ts';

type Sql = RawBuilder<unknown>;

/** One filter of a catalogue. */
export type Facet = {
  /** Selects `id` and `name`, where the values are ids. Without it they are text. */
  names?: Sql;
} & (
  | /** The one value of a row of `items`, which it reads as `item`. */ { of: Sql }
  | /** Selects distinct `id` and `value`, for items that can have several. */ { pairs: Sql }
);

/** What can be found under one tab of `/career`. */
export interface Catalogue {
  type: CareerType;
  /**
   * Selects all that the actor may see, listed or not, with these columns and any that its facets read:
   * `id`, `title`, `search`, `score` (unrounded, or null), `listed_at`, `openings`, `is_listed` and `is_applied`.
   */
  items(ctx: UserContext, filters: Partial<CareerSearch>): Promise<Sql>;
  /** Every catalogue has `scoreRange` without saying so. */
  facets: Partial<Record<FacetName, Facet>>;
  /** Those that depend on the organisation's settings. */
  moreFacets?(ctx: Context): Promise<Catalogue['facets']>;
  buckets: readonly CareerBucket[];
  /** Selects `id` and `value`, a location's id, for the filter by distance. */
  locatedAt?: Sql;
  /** How to order equal scores, before their titles. */
  afterScore?: Sql;
}

declare module '#platform/module.ts' {
  interface Module {
    catalogues?: Catalogue[];
  }
}

export const cataloguesOf = (ctx: Context) =>
  ctx.services.modules.flatMap(({ catalogues = [] }) => catalogues);

/** The catalogue of a type that the actor may browse. */
export async function openCatalogue(ctx: Context, type: CareerType): Promise<Catalogue> {
  const { access, feature } = careerAccess[type];
  if (!can(ctx, access[0])) throw new Problem('forbidden');
  if (!(await isFeatureOpen(ctx, feature))) throw new Problem('featureOff');
  return found(cataloguesOf(ctx).find((catalogue) => catalogue.type === type));
}

/** A facet of locations or units, in which one stands for all that is under it. `pairs` gives each item's own. */
export function treeFacet(table: 'locations' | 'orgUnits', pairs: Sql): Facet {
  const tree = sql.table(table);
  return {
    names: sql`select id, name from ${tree}`,
    pairs: sql`
      select distinct own.id, above.value from (${pairs}) as own join (
        with recursive above (node, value) as (
          select id, id from ${tree}
          union
          select node, parent_id from above join ${tree} part on part.id = value where parent_id is not null
        )
        table above
      ) as above on node = own.value
    `,
  };
}

export const skillFacet = (pairs: Sql): Facet => ({
  pairs,
  names: sql`select id, name from skills`,
});

/** Whether `openings` has any left. Null openings have no limit. */
export const capacityFacet: Facet = {
  of: sql`case when item.openings <= 0 then 'full' else 'open' end`,
};
