import { randomUUID } from 'node:crypto';
import { streamPart, type StreamPart } from '#contract/stream-part.ts';
import { isFeatureOpen } from '#modules/appearance/api.ts';
import type { CardKind } from '#modules/content/api.ts';
import { orgTimeZone, readSetting } from '#modules/org/api.ts';
import { momentsOf } from '#platform/clock-times.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import { describeStream, findStream, partOf } from './find-stream.ts';

/** When a stream is planned for, if it is. It refuses half a plan. */
export function scheduleOf({ day, from, to, timeZone }: StreamPart) {
  if (!day && !from && !to) return undefined;
  if (!day) throw invalidField('stream.day', 'required');
  if (!from) throw invalidField('stream.from', 'required');
  if (!to) throw invalidField('stream.to', 'required');
  return momentsOf({ day, from, to }, timeZone ?? 'UTC', 'stream.');
}

const minutesIn = (time: string) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

export const streamKind: CardKind = {
  type: 'video_stream',
  part: 'stream',

  async prepare(ctx, cardId, fields) {
    const added = await ctx.db
      .insertInto('streams')
      .values({ cardId, uuid: randomUUID() })
      .onConflict((conflict) => conflict.column('cardId').doNothing())
      .returning('cardId')
      .executeTakeFirst();
    if (added && !(await isFeatureOpen(ctx, 'liveStreams'))) throw new Problem('featureOff');

    const part = streamPart.parse(fields.stream ?? {});
    const timeZone = part.timeZone ?? (await readSetting(ctx, orgTimeZone));
    return { ...fields, stream: { ...part, timeZone } };
  },

  async publish(ctx, cardId, fields) {
    const planned = scheduleOf(streamPart.parse(fields.stream ?? {}));
    const { status, endsAt } = await findStream(ctx, cardId);
    if (!planned || status !== 'upcoming' || Number(planned.endsAt) === Number(endsAt)) return;
    if (planned.endsAt <= ctx.clock.now()) throw invalidField('stream.day', 'timePassed');
  },

  async estimateMinutes(_ctx, { stream }) {
    if (!stream?.from || !stream.to) return null;
    return (minutesIn(stream.to) - minutesIn(stream.from) + 1440) % 1440 || null;
  },

  describe: async (ctx, { id }) => ({ videoStream: describeStream(await findStream(ctx, id)) }),

  async findRecording(ctx, card) {
    const { recordingFileId: fileId, recordingSeconds: seconds } = await findStream(ctx, card.id);
    const { completionPercent } = partOf(card);
    return fileId ? { fileId, seconds, completionPercent, captions: [] } : undefined;
  },
};
