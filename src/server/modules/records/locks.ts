import { lockForPastCompletions } from '#modules/learning/api.ts';
import type { Context } from '#platform/context.ts';
import { lock } from '#platform/db/sql.ts';

/** Take it before asking whether a completion of these cards is already recorded, so that the answer stays true. */
export async function lockPastRecords(ctx: Context, cardIds: number[]): Promise<void> {
  await lock(ctx.db, 'past records');
  await lockForPastCompletions(ctx, cardIds);
}
