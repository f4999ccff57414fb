import { sql } from 'kysely';
import { retract } from '#modules/notifications/api.ts';
import type { Context } from '#platform/context.ts';
import type { MentorshipState, Side } from '#rules/mentorship.ts';
import { cancelComing } from './meetings.ts';
import { mentorshipRequested, otherSide, tell, type Pair } from './notices.ts';

type Closed = Exclude<MentorshipState, 'requested' | 'active'>;

/** Closes a request or a mentorship, under its mentor's lock. If a side did it, the other is told. */
export async function close(
  ctx: Context,
  pair: Pair,
  state: Closed,
  { by, reply }: { by?: Side; reply?: string } = {},
): Promise<void> {
  await ctx.db
    .updateTable('mentorships')
    .set({ state, reply, closedAt: ctx.clock.now(), closedBy: by })
    .where('id', '=', pair.id)
    .execute();
  if (state === 'ended') {
    await ctx.db
      .updateTable('mentors')
      .set({ placesTaken: sql`places_taken - 1` })
      .where('id', '=', pair.mentorId)
      .execute();
    await cancelComing(ctx, pair);
  } else await retract(ctx, mentorshipRequested, { keys: [pair.id] });
  if (by) await tell(ctx, pair, otherSide(by), state);
}
