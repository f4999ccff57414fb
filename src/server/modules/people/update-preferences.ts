import { offeredLanguages, readSetting } from '#modules/org/api.ts';
import type { UserContext } from '#platform/context.ts';
import { invalidField } from '#platform/problem.ts';

export async function updatePreferences(
  ctx: UserContext,
  { timeZone, language }: { timeZone?: string | null; language?: string | null },
): Promise<void> {
  if (timeZone === undefined && language === undefined) return;
  const offered: string[] = await readSetting(ctx, offeredLanguages);
  if (language && !offered.includes(language))
    throw invalidField('language', 'notAnOption', { options: offered.join(', ') });
  await ctx.db
    .updateTable('people')
    .set({ timeZone, language })
    .where('id', '=', ctx.actor.id)
    .execute();
}
