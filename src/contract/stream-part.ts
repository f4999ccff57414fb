import { z } from 'zod';
import { streamStatuses } from '#rules/live.ts';
import { clockTime, day, timeZone } from './common.ts';

export const streamPart = z.object({
  /** Without a day, it has no set time and begins whenever its host goes live. */
  day: day.nullable().default(null),
  from: clockTime.nullable().default(null),
  to: clockTime.nullable().default(null),
  /** The organisation's, unless one is given. */
  timeZone: timeZone.nullable().default(null),
  isRecorded: z.boolean().default(true),
  hasChat: z.boolean().default(true),
  /** How much of it completes the card, whether watched live or as a recording. */
  completionPercent: z.int().min(1).max(100).default(75),
});
export type StreamPart = z.output<typeof streamPart>;

export const videoStream = z.object({
  uuid: z.string(),
  status: z.enum(streamStatuses),
  videoStreamType: z.literal('agora_video_stream'),
});
