import { sql } from 'kysely';
import type { Context } from '#platform/context.ts';
import { inputRows } from '#platform/db/sql.ts';
import { nameKey } from '#platform/text-search.ts';
import { countryCodeOf } from '#rules/countries.ts';
import type { Place } from './tables.ts';

/** Creates the locations that do not exist yet. Names that differ only in case are the same location. */
export async function ensureLocations(ctx: Context, places: readonly Place[]): Promise<void> {
  const rows = places.map((place) => ({
    ...place,
    nameKey: nameKey(place.name),
    countryCode: countryCodeOf(place.country),
  }));
  await sql`
    insert into locations (name, name_key, city, state, country, country_code)
    select * from ${inputRows(rows, { name: 'text', nameKey: 'text', city: 'text', state: 'text', country: 'text', countryCode: 'text' })}
    on conflict (name_key) do nothing
  `.execute(ctx.db);
}
