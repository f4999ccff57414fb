import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/locations.ts';
import { orgLanguage, readSetting } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';
import { byName, namedOrNull, pageFrom } from '#platform/db/sql.ts';
import { nameKey } from '#platform/text-search.ts';
import { countriesIn, countryCodeOf } from '#rules/countries.ts';

/** A subquery for the ids of a location and of all under it. */
export const locationsWithin = (id: number) => sql<number>`(
  with recursive within (id) as (
    select ${id}::bigint
    union
    select part.id from locations part join within on part.parent_id = within.id
  )
  select id from within
)`;

const level = sql<number>`(
  with recursive above (id) as (
    select location.parent_id
    union
    select whole.parent_id from locations whole join above on whole.id = above.id
  )
  select count(*) from above
)`;

const selectLocations = ({ db }: Context) =>
  db
    .selectFrom('locations as location')
    .leftJoin('locations as parent', 'parent.id', 'location.parentId')
    .selectAll('location')
    .select([
      namedOrNull('parent').as('parent'),
      level.as('level'),
      sql<boolean>`exists (select from locations where parent_id = location.id)`.as('hasChild'),
    ]);

export async function listCountries(ctx: Context, { language }: { language?: string }) {
  return { items: countriesIn(language ?? (await readSetting(ctx, orgLanguage))) };
}

async function nameCountries<Row extends { country: string | null; countryCode: string | null }>(
  ctx: Context,
  rows: Row[],
  language: string | undefined,
): Promise<Row[]> {
  const countries = (await listCountries(ctx, { language })).items;
  return rows.map((row) => {
    const countryCode = row.countryCode ?? countryCodeOf(row.country);
    const country = countries.find(({ code }) => code === countryCode)?.name ?? row.country;
    return { ...row, countryCode, country };
  });
}

export async function listLocations(
  ctx: Context,
  { searchAfter = 0, pageSize, language }: CheckedInput<typeof contract.listLocations>,
) {
  const rows = await selectLocations(ctx)
    .where('location.id', '>', searchAfter)
    .orderBy('location.id')
    .limit(pageSize)
    .execute();
  return {
    locations: await nameCountries(ctx, rows, language),
    searchAfter: rows[pageSize - 1]?.id ?? null,
  };
}

export async function searchLocations(
  ctx: Context,
  { q, language, ...paging }: CheckedInput<typeof contract.searchLocations>,
) {
  const text = sql`concat_ws(' ', location.name_key, lower(location.city collate "und-x-icu"))`;
  const query = selectLocations(ctx)
    .where(sql<boolean>`strpos(${text}, ${nameKey(q)}) > 0`)
    .orderBy(byName('location.name'));
  const { items, total } = await pageFrom(query, paging);
  return { items: await nameCountries(ctx, items, language), total };
}
