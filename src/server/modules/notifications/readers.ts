import { sql } from 'kysely';
import { orgLanguage, orgTimeZone, readSetting } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';

/** The language and zone of `people as person`, or else the organisation's, for selecting. */
export async function readerColumns(ctx: Context) {
  return [
    sql<string>`coalesce(person.language, ${await readSetting(ctx, orgLanguage)})`.as('language'),
    sql<string>`coalesce(person.time_zone, ${await readSetting(ctx, orgTimeZone)})`.as('timeZone'),
  ] as const;
}
