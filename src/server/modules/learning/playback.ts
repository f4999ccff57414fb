import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/learning.ts';
import { openCard, recordingOf, type FoundCard } from '#modules/content/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';
import { fastestSpeed, mergeStretches, playedPercent, secondsIn } from '#rules/playback.ts';
import { recordCompletion } from './complete-card.ts';
import { findEnrolment, setPercent, startCard } from './enrolments.ts';
import { findProgress } from './progress.ts';

/** Covers the time between pressing play and the first report. */
const graceSeconds = 15;
const mostStretches = 2000;
const playedTypes = ['video', 'audio', 'video_stream'] as const;

async function findPlayback(ctx: Context, card: FoundCard, enrolmentId: number | undefined) {
  const recording = await recordingOf(ctx, card);
  const fileId = recording?.fileId ?? 0;
  const stored = await ctx.db
    .selectFrom('playbacks')
    .select(['position', 'played'])
    .where('enrolmentId', '=', enrolmentId ?? 0)
    .where('fileId', '=', fileId)
    .executeTakeFirst();
  return {
    fileId,
    length: recording?.seconds ?? Infinity,
    completionPercent: recording?.completionPercent ?? 100,
    position: stored?.position ?? 0,
    played: stored?.played ?? [],
  };
}

export async function getPlayback(ctx: UserContext, { id }: { id: number }) {
  const card = await openCard(ctx, id, ...playedTypes);
  const playback = await findPlayback(ctx, card, (await findEnrolment(ctx, ctx.actor.id, id))?.id);
  return { ...playback, playedPercent: playedPercent(secondsIn(playback.played), playback.length) };
}

export function reportPlayback(
  outer: UserContext,
  report: CheckedInput<typeof contract.reportPlayback>,
) {
  return transaction(outer, async (ctx) => {
    const { card, enrolment } = await startCard(ctx, report.id, ...playedTypes);
    const before = await findPlayback(ctx, card, enrolment.id);
    const { fileId, length, completionPercent } = before;
    if (!fileId) throw new Problem('fileNotAvailable');

    // More than could have been played since the person began is not believed. The player sends it all again later.
    const claimed = mergeStretches([...before.played, ...report.played], length);
    const elapsed = (ctx.clock.now().getTime() - enrolment.startedAt.getTime()) / 1000;
    const isPossible =
      secondsIn(claimed) <= (elapsed + graceSeconds) * fastestSpeed &&
      claimed.length <= mostStretches;
    const played = isPossible ? claimed : before.played;
    const position = Math.min(report.position, length);
    await ctx.db
      .insertInto('playbacks')
      .values({ enrolmentId: enrolment.id, fileId, position, played: jsonb(played) })
      .onConflict((conflict) =>
        conflict
          .columns(['enrolmentId', 'fileId'])
          .doUpdateSet({ position, played: jsonb(played) }),
      )
      .execute();

    const percent = playedPercent(secondsIn(played), length);
    const personId = ctx.actor.id;
    await setPercent(ctx, enrolment.id, percent);
    if (percent >= completionPercent)
      await recordCompletion(ctx, { personId, cardId: card.id, source: 'played' });
    const progress = await findProgress(ctx, personId, card.id);
    return { position, completionPercent, playedPercent: percent, progress };
  });
}
