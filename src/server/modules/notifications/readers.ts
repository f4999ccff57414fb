import { sql } from 'kysely';
import { offeredLanguages, orgLanguage, orgTimeZone, readSetting } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';

/** The language and zone of `people as person`, or else the organisation's, for selecting. */
export async function readerColumns(ctx: Context) {
  return [
    sql<string>`case when person.language = any(${await readSetting(ctx, offeredLanguages)}::text[]) then person.language else ${await readSetting(ctx, orgLanguage)} end`.as(
      'language',
    ),
    sql<string>`coalesce(person.time_zone, ${await readSetting(ctx, orgTimeZone)})`.as('timeZone'),
  ] as const;
}
