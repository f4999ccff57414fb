import { gatherDigests, keepQueuedMail, markSeen } from '#modules/notifications/api.ts';
import type { Context } from '#platform/context.ts';
import { daysAgo, type Sample, type SampleEvent } from './sample.ts';

const unseenForDays = 4;

/** Plays the sample's past. The personas have seen all but its last few days, and none of its mail is ever sent. */
export async function playEvents(
  ctx: Context,
  { people }: Sample,
  events: SampleEvent[],
): Promise<void> {
  async function catchUp() {
    for (const { id, persona } of people)
      if (persona)
        await markSeen(daysAgo({ ...ctx, actor: { id, permissions: [] } }, unseenForDays), {
          id: Number.MAX_SAFE_INTEGER,
          andEarlier: true,
        });
  }

  for (const { happen } of [...events, { daysAgo: unseenForDays + 0.5, happen: catchUp }].toSorted(
    (a, b) => b.daysAgo - a.daysAgo,
  ))
    await happen();
  await gatherDigests.run(ctx, undefined);
  await keepQueuedMail(ctx);
}
