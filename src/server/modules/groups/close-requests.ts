import type { RawBuilder } from 'kysely';
import { retract } from '#modules/notifications/api.ts';
import type { Context } from '#platform/context.ts';
import { groupNotices } from './notices.ts';

/** Ends requests and invitations, with the notices that still ask for an answer to them. Returns those it ended. */
export async function closeRequests(ctx: Context, where: RawBuilder<boolean>) {
  const closed = await ctx.db.deleteFrom('groupRequests').where(where).returningAll().execute();
  for (const [groupId, rows] of Map.groupBy(closed, (row) => row.groupId)) {
    await retract(ctx, groupNotices.requested, { keys: rows.map(({ id }) => id) });
    await retract(ctx, groupNotices.invited, {
      about: { groupId },
      from: rows.map(({ personId }) => personId),
    });
  }
  return closed;
}
