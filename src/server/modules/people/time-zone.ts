import { orgTimeZone, readSetting } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';

/** A person's own zone, or else the organisation's. */
export async function findTimeZone(ctx: Context, personId: number): Promise<string> {
  const person = await ctx.db
    .selectFrom('people')
    .select('timeZone')
    .where('id', '=', personId)
    .executeTakeFirst();
  return person?.timeZone ?? readSetting(ctx, orgTimeZone);
}
