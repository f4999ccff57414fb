import type { UserContext } from '#platform/context.ts';

export async function updatePreferences(
  ctx: UserContext,
  { timeZone, language }: { timeZone?: string | null; language?: string | null },
): Promise<void> {
  if (timeZone === undefined && language === undefined) return;
  await ctx.db
    .updateTable('people')
    .set({ timeZone, language })
    .where('id', '=', ctx.actor.id)
    .execute();
}
