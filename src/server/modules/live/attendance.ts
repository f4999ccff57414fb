import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/live.ts';
import { findCard } from '#modules/content/api.ts';
import {
  findEnrolment,
  lockLearningOf,
  recordCompletion,
  startCard,
} from '#modules/learning/api.ts';
import { speaker } from '#modules/social/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { byName, pageFrom } from '#platform/db/sql.ts';
import type { Job } from '#platform/module.ts';
import * as streams from './find-stream.ts';
import { announceRoom } from './room.ts';
import type { StoredStream } from './tables.ts';

/** A viewer's total up to now. Time is measured here, so neither a second window nor a faster script adds to it. */
const watchedSoFar = (ctx: Context, isHostPresent: boolean) => sql<number>`
  stream_attendance.seconds + case
    when ${isHostPresent} and stream_attendance.seen_at >= ${streams.presentSince(ctx, 'viewer')}
    then greatest(0, extract(epoch from ${ctx.clock.now()}::timestamptz - stream_attendance.seen_at))
    else 0
  end`;

/** Of a row of `stream_attendance`. */
export const attendedPercent = ({ onAirSeconds }: StoredStream) =>
  sql<number>`least(100, coalesce(round(100 * stream_attendance.seconds / nullif(${onAirSeconds}::float8, 0)), 0))::int`;

export function reportWatching(
  outer: UserContext,
  { id: cardId, isWatching }: CheckedInput<typeof contract.reportWatching>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const { card, stream } = await streams.enterStream(ctx, cardId);
    // A report can cross the end on its way. Nobody attends their own stream.
    if (stream.status === 'past' || card.authorId === ctx.actor.id) return;
    streams.checkIsLive(stream);

    const personId = ctx.actor.id;
    const seenAt = isWatching ? ctx.clock.now() : null;
    const before = await ctx.db
      .selectFrom('streamAttendance')
      .select('seenAt')
      .where('cardId', '=', cardId)
      .where('personId', '=', personId)
      .executeTakeFirst();
    if (!before && !isWatching) return;

    const enrolment =
      (before && (await findEnrolment(ctx, personId, cardId))) ??
      (await startCard(ctx, cardId)).enrolment;
    const seconds = watchedSoFar(ctx, streams.isHostPresent(ctx, stream));
    await ctx.db
      .insertInto('streamAttendance')
      .values({ cardId, personId, enrolmentId: enrolment.id, seenAt })
      .onConflict((conflict) =>
        conflict
          .columns(['cardId', 'personId'])
          .doUpdateSet({ seconds, seenAt, enrolmentId: enrolment.id }),
      )
      .execute();
    if (isWatching !== Boolean(before?.seenAt)) await announceRoom(ctx, cardId);
  });
}

/** Gives those who stayed to the end the time since their last report. */
export async function closeAttendance(ctx: Context, cardId: number, isHostPresent: boolean) {
  await ctx.db
    .updateTable('streamAttendance')
    .set({ seconds: watchedSoFar(ctx, isHostPresent), seenAt: null })
    .where('cardId', '=', cardId)
    .where('seenAt', 'is not', null)
    .execute();
}

/** Completes the card for all who watched enough. Only the end tells how much that is. */
export const settleAttendance: Job<{ cardId: number }> = {
  name: 'live.settle-attendance',
  async run(outer, { cardId }) {
    const stream = await streams.findStream(outer, cardId);
    if (stream.isSettled) return;
    const { completionPercent } = streams.partOf(await findCard(outer, cardId));
    const attendees = await outer.db
      .selectFrom('streamAttendance')
      .select(['personId', 'enrolmentId'])
      .where('cardId', '=', cardId)
      .where(attendedPercent(stream), '>=', completionPercent)
      .execute();

    for (const { personId, enrolmentId } of attendees)
      await transaction(outer, async (ctx) => {
        await lockLearningOf(ctx, personId, cardId);
        // Retraining since then asks for a fresh attempt.
        if ((await findEnrolment(ctx, personId, cardId))?.id !== enrolmentId) return;
        const earnedAt = stream.endedAt ?? undefined;
        await recordCompletion(ctx, { personId, cardId, source: 'watched_live', earnedAt });
      });
    await outer.db
      .updateTable('streams')
      .set({ isSettled: true })
      .where('cardId', '=', cardId)
      .execute();
  },
};

export async function listStreamAttendance(
  ctx: Context,
  { id, ...paging }: CheckedInput<typeof contract.listStreamAttendance>,
) {
  await streams.openAsEditor(ctx, id);
  const query = ctx.db
    .selectFrom('streamAttendance')
    .innerJoin('people as person', 'person.id', 'streamAttendance.personId')
    .select([
      speaker.as('person'),
      sql<number>`round(seconds)::int`.as('seconds'),
      attendedPercent(await streams.findStream(ctx, id)).as('percent'),
    ])
    .where('cardId', '=', id)
    .orderBy(byName('person.name'))
    .orderBy('person.id');
  return pageFrom(query, paging);
}
