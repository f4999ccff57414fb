// The conditions here read a catalogue's rows as `item`.
import { sql, type RawBuilder } from 'kysely';
import type { CareerFilters } from '#contract/career-search.ts';
import { readSetting } from '#modules/org/api.ts';
import { can, type Context, type UserContext } from '#platform/context.ts';
import { matchesSearch } from '#platform/text-search.ts';
import {
  facetNames,
  kilometresIn,
  searchLimits,
  valuesOf,
  type CareerBucket,
  type CareerMark,
  type FacetName,
} from '#rules/career-search.ts';
import { bandFloors } from '#rules/match.ts';
import type { CareerType } from '#rules/opportunities.ts';
import { offeredFilters } from '../settings.ts';
import type { Catalogue, Facet } from './catalogue.ts';

const earthRadiusKm = 6371;

const scoreRange: Facet = {
  of: sql`case ${sql.join(
    bandFloors.map(
      ([band, floor]) => sql`when item.score > ${sql.lit(floor)} then ${sql.lit(band)}`,
    ),
    sql` `,
  )} when item.score is not null then 'low' end`,
};

/** The catalogue's filters that the organisation offers and the actor may use, in order. */
export async function filtersOf(ctx: Context, catalogue: Catalogue) {
  const offered = await readSetting(ctx, offeredFilters);
  const all = { scoreRange, ...catalogue.facets, ...(await catalogue.moreFacets?.(ctx)) };
  const facets = new Map<FacetName, Facet>();
  for (const name of facetNames) {
    const isHidden = name === 'roleIds' && !can(ctx, 'VIEW_JOB_ROLE_OPPORTUNITIES');
    if (all[name] && offered.includes(name) && !isHidden) facets.set(name, all[name]);
  }
  return { facets, locatedAt: offered.includes('geolocation') ? catalogue.locatedAt : undefined };
}

export const asArray = (facet: Facet, values: string[]) =>
  sql`${values}::${sql.raw(facet.names ? 'bigint' : 'text')}[]`;

/** With `is true` the ids are hashed once. As a join, its plan would rest on poor guesses about the other filters. */
const isAmong = (ids: RawBuilder<unknown>) => sql<boolean>`((item.id in (${ids})) is true)`;

const hasAnyOf = (facet: Facet, values: string[]) =>
  'of' in facet
    ? sql<boolean>`${facet.of} = any(${asArray(facet, values)})`
    : isAmong(
        sql`select id from (${facet.pairs}) as pair where value = any(${asArray(facet, values)})`,
      );

function isNear(locatedAt: RawBuilder<unknown>, filters: Partial<CareerFilters>) {
  const [latitude, longitude] = valuesOf(filters.near).map(Number);
  const { distance = searchLimits.mostDistance, unit = 'km' } = filters;
  return isAmong(sql`
    select pair.id from (${locatedAt}) as pair join locations on locations.id = pair.value
    where latitude is not null and ${sql.lit(2 * earthRadiusKm)} * asin(least(1, sqrt(
      sind((latitude - ${latitude}) / 2) ^ 2 + cosd(latitude) * cosd(${latitude}) * sind((longitude - ${longitude}) / 2) ^ 2
    ))) <= ${distance * kilometresIn[unit]}
  `);
}

/** What the filters ask: one condition for each facet that is chosen, and one for the rest. */
export async function conditionsOf(
  ctx: Context,
  catalogue: Catalogue,
  filters: Partial<CareerFilters>,
) {
  const { facets, locatedAt } = await filtersOf(ctx, catalogue);
  const byFacet = new Map<FacetName, RawBuilder<boolean>>();
  for (const [name, facet] of facets) {
    const values = valuesOf(filters[name]);
    if (values.length > 0) byFacet.set(name, hasAnyOf(facet, values));
  }
  const rest = allOf([
    matchesSearch('item.search', filters.q ?? ''),
    ...(locatedAt && filters.near ? [isNear(locatedAt, filters)] : []),
  ]);
  return { byFacet, rest };
}

export const allOf = (conditions: RawBuilder<unknown>[]) =>
  sql<boolean>`(${sql.join([sql`true`, ...conditions], sql` and `)})`;

export const isMarked = (ctx: UserContext, type: CareerType, mark: CareerMark) =>
  sql<boolean>`(item.id in (
    select item_id from career_marks where person_id = ${ctx.actor.id} and type = ${type} and mark = ${mark}
  ))`;

export const isInBucket = (ctx: UserContext, type: CareerType, bucket: CareerBucket) =>
  ({
    all: sql<boolean>`(item.is_listed and not ${isMarked(ctx, type, 'dismiss')})`,
    aspired: isMarked(ctx, type, 'aspire'),
    bookmarked: isMarked(ctx, type, 'bookmark'),
    applied: sql<boolean>`item.is_applied`,
    dismissed: isMarked(ctx, type, 'dismiss'),
  })[bucket];
