import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/live.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { openCard, type FoundCard } from '#modules/content/api.ts';
import { notify, retract } from '#modules/notifications/api.ts';
import { fromNow } from '#platform/clock.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { lock } from '#platform/db/sql.ts';
import { enqueue } from '#platform/jobs.ts';
import { Problem } from '#platform/problem.ts';
import { liveLimits } from '#rules/live.ts';
import { paths } from '#rules/paths.ts';
import { closeAttendance, settleAttendance } from './attendance.ts';
import * as streams from './find-stream.ts';
import { reachMediaServer } from './media/media-server.ts';
import * as notices from './notices.ts';
import { saveRecording } from './recording.ts';
import { announceRoom } from './room.ts';
import type { StoredStream } from './tables.ts';

type InStudio = CheckedInput<typeof contract.startStream>;

export async function hostName({ db }: Context, { authorId }: FoundCard): Promise<string> {
  const host = db.selectFrom('people').select('name').where('id', '=', authorId);
  return (await host.executeTakeFirstOrThrow()).name;
}

async function openAsHost(ctx: Context, cardId: number) {
  const card = await openCard(ctx, cardId, 'video_stream');
  if (!streams.isHostOf(ctx, card)) throw new Problem('notStreamHost');
  return card;
}

/** Nobody is told that it is live unless the media server is there to carry it. */
export async function startStream(ctx: UserContext, input: InStudio): Promise<void> {
  await openAsHost(ctx, input.id);
  await reachMediaServer(ctx);
  await beginBroadcast(ctx, input);
}

export function beginBroadcast(outer: UserContext, { id: cardId, studio }: InStudio) {
  return transaction(outer, async (ctx) => {
    await lock(ctx.db, `studio of ${ctx.actor.id}`);
    const stream = await streams.lockStream(ctx, cardId);
    const card = await openAsHost(ctx, cardId);
    if (stream.status === 'past') throw new Problem('streamOver');
    if (!card.isLive) throw new Problem('cardNotPublished');
    const busy = await streams.findBusyStudio(ctx);
    if (busy && (busy.studio !== studio || busy.cardId !== cardId))
      throw new Problem('alreadyLive');

    const now = ctx.clock.now();
    const isFirst = stream.status === 'upcoming';
    await ctx.db
      .updateTable('streams')
      .set({ status: 'live', studio, hostSeenAt: now, isOnAir: false })
      .$if(isFirst, (query) =>
        query.set({ startedAt: now, isRecorded: streams.partOf(card).isRecorded }),
      )
      .where('cardId', '=', cardId)
      .execute();
    await announceRoom(ctx, cardId);
    if (!isFirst) return;

    const { title } = card;
    await recordAudit(ctx, 'stream.started', { details: { cardId }, personal: { title } });
    const followers = await notices.followersOfHost(ctx, card);
    await notify(ctx, notices.streamStarted, {
      key: cardId,
      to: notices.whoMayOpen(cardId, sql`${notices.remindedOf(cardId)} union ${followers}`),
      params: { cardId, title, name: await hostName(ctx, card) },
      path: paths.stream(card),
    });
  });
}

/** The time on air up to now. A silence too long to be one between two reports does not count. */
function onAirSoFar(ctx: Context, stream: StoredStream): number {
  const sinceReport = (Number(ctx.clock.now()) - Number(stream.hostSeenAt)) / 1000;
  return stream.onAirSeconds + (streams.isHostPresent(ctx, stream) ? Math.max(0, sinceReport) : 0);
}

export function reportOnAir(
  outer: UserContext,
  { id: cardId, studio, isOnAir }: CheckedInput<typeof contract.reportOnAir>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    await openAsHost(ctx, cardId);
    await lock(ctx.db, `studio of ${ctx.actor.id}`);
    const stream = await streams.lockStream(ctx, cardId);
    // A window's farewell can arrive after the end, or after another has taken over.
    if (!isOnAir && (stream.status !== 'live' || stream.studio !== studio)) return;
    streams.checkIsLive(stream);
    const busy = await streams.findBusyStudio(ctx);
    if (isOnAir && busy && busy.studio !== studio) throw new Problem('alreadyLive');

    await ctx.db
      .updateTable('streams')
      .set({
        isOnAir,
        studio: isOnAir ? studio : null,
        hostSeenAt: ctx.clock.now(),
        onAirSeconds: onAirSoFar(ctx, stream),
      })
      .where('cardId', '=', cardId)
      .execute();
    if (isOnAir !== streams.isHostPresent(ctx, stream)) await announceRoom(ctx, cardId);
  });
}

export function endStream(outer: Context, { id }: { id: number }): Promise<void> {
  return transaction(outer, async (ctx) => {
    await streams.openAsEditor(ctx, id);
    const stream = await streams.lockStream(ctx, id);
    if (stream.status === 'upcoming') throw new Problem('streamNotLive');
    if (stream.status === 'live') await finishBroadcast(ctx, stream);
  });
}

/** Ends a live stream that the caller has locked. */
export async function finishBroadcast(ctx: Context, stream: StoredStream): Promise<void> {
  const { cardId, title, mediaSession } = stream;
  const isHostPresent = streams.isHostPresent(ctx, stream);
  await closeAttendance(ctx, cardId, isHostPresent);
  await ctx.db
    .updateTable('streams')
    .set({
      status: 'past',
      endedAt: (isHostPresent ? null : stream.hostSeenAt) ?? ctx.clock.now(),
      onAirSeconds: onAirSoFar(ctx, stream),
      isOnAir: false,
      studio: null,
      recording: stream.isRecorded && mediaSession ? 'processing' : 'none',
    })
    .where('cardId', '=', cardId)
    .execute();

  await recordAudit(ctx, 'stream.ended', { details: { cardId }, personal: { title } });
  await retract(ctx, notices.streamReminder, { about: { cardId } });
  await enqueue(ctx, settleAttendance, { cardId });
  if (mediaSession) await enqueue(ctx, saveRecording, { cardId });
  await announceRoom(ctx, cardId);
}

/** For a host who closed the tab, or whose connection never came back. */
export async function endAbandonedStreams(outer: Context): Promise<void> {
  const goneSince = fromNow(outer.clock, -liveLimits.hostAbsenceMinutes, 'minutes');
  const abandoned = await outer.db
    .selectFrom('streams')
    .select('cardId')
    .where('status', '=', 'live')
    .where('hostSeenAt', '<', goneSince)
    .execute();
  for (const { cardId } of abandoned)
    await transaction(outer, async (ctx) => {
      const stream = await streams.lockStream(ctx, cardId);
      if (stream.status === 'live' && Number(stream.hostSeenAt) < Number(goneSince))
        await finishBroadcast(ctx, stream);
    });
}
