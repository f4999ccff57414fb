import type { UserContext } from '#platform/context.ts';

export async function updatePreferences(
  ctx: UserContext,
  { timeZone }: { timeZone?: string | null },
): Promise<void> {
  if (timeZone === undefined) return;
  await ctx.db.updateTable('people').set({ timeZone }).where('id', '=', ctx.actor.id).execute();
}
