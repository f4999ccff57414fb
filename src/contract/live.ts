import { z } from 'zod';
import { liveLimits, recordingStates, streamRoles, streamStatuses } from '#rules/live.ts';
import { openTo } from '#rules/standing.ts';
import {
  failure,
  id,
  idParam,
  instant,
  named,
  nothing,
  pageOf,
  paging,
  requiredText,
} from './common.ts';
import { cardSummary } from './content.ts';
import { endpoint } from './endpoint.ts';
import { speaker } from './social.ts';
import { videoStream } from './stream-part.ts';

const oneCard = z.object({ id: idParam });
const reading = { method: 'GET', access: 'signed-in', feature: 'liveStreams' } as const;
/** Colleagues see and hear the person, or it adds to their record. */
const inPerson = {
  access: 'signed-in',
  feature: 'liveStreams',
  standings: openTo.inOwnName,
  output: nothing,
} as const;
/** Switching live streams off leaves what has been made of them, and a way to end one. */
const editing = {
  access: ['CREATE_CONTENT', 'MANAGE_CONTENT'],
  feature: 'core',
  input: oneCard,
  output: nothing,
} as const;

const times = {
  startsAt: instant.nullable(),
  endsAt: instant.nullable(),
  /** When it really began. */
  startedAt: instant.nullable(),
};

const stream = videoStream.extend({
  ...times,
  endedAt: instant.nullable(),
  isHost: z.boolean(),
  /** The caller is broadcasting this stream or another, from this window. */
  busyStudio: z.string().nullable(),
  isRecorded: z.boolean(),
  hasChat: z.boolean(),
  completionPercent: z.int(),
  hasReminder: z.boolean(),
  recording: z.enum(recordingStates),
  /** It has ended, and attendance is still being counted. */
  isSettling: z.boolean(),
  /** How much of it the caller watched live. Null if none, or if it has not ended. */
  attendedPercent: z.int().nullable(),
  /** For its editors. */
  recordingFailure: failure.nullable(),
  actions: z.array(z.enum(['host', 'watch', 'remind', 'chat', 'moderate'])),
});
export type Stream = z.output<typeof stream>;

export const getStream = endpoint({
  ...reading,
  name: 'getStream',
  summary: 'The live stream of a card, and what the caller may do in it',
  path: '/api/v1/cards/{id}/stream',
  feature: 'core',
  standings: openTo.anyProxy,
  input: oneCard,
  output: stream,
});

export const listStreams = endpoint({
  ...reading,
  name: 'listStreams',
  summary: 'Streams that are live or still to come, soonest first, or past ones, latest first',
  path: '/api/v1/video-streams',
  input: z.object({ ...paging, when: z.enum(['coming', 'past']).default('coming') }),
  output: pageOf(cardSummary.extend({ host: named, stream: videoStream.extend(times) })),
});

export const getStreamingSetup = endpoint({
  ...reading,
  name: 'getStreamingSetup',
  summary: 'Whether a media server is set up. With `local`, only this machine can reach it',
  path: '/api/v1/streaming-setup',
  input: nothing,
  output: z.object({ mediaServer: z.enum(['ready', 'local', 'missing']) }),
});

export const setStreamReminder = endpoint({
  ...inPerson,
  name: 'setStreamReminder',
  summary: 'Get a calendar invitation and a reminder for a stream, or give them up',
  method: 'PUT',
  path: '/api/v1/cards/{id}/stream/reminder',
  input: oneCard.extend({ isWanted: z.boolean() }),
});

/** A name that the host's window makes up for itself, to be told from their others. */
const inStudio = oneCard.extend({ studio: requiredText(64) });

export const startStream = endpoint({
  ...inPerson,
  name: 'startStream',
  summary: 'Go live, or take up a stream again after leaving it',
  method: 'POST',
  path: '/api/v1/cards/{id}/stream/start',
  access: editing.access,
  input: inStudio,
});

export const reportOnAir = endpoint({
  ...inPerson,
  name: 'reportOnAir',
  summary: 'As the host, say that one is still broadcasting, or has stopped',
  method: 'POST',
  path: '/api/v1/cards/{id}/stream/on-air',
  access: editing.access,
  outlivesPage: true,
  input: inStudio.extend({ isOnAir: z.boolean() }),
});

export const endStream = endpoint({
  ...editing,
  name: 'endStream',
  summary: 'End a stream for everyone. Attendance is then counted, and the recording saved',
  method: 'POST',
  path: '/api/v1/cards/{id}/stream/end',
});

export const createStreamToken = endpoint({
  name: 'createStreamToken',
  summary: 'A short-lived token with which to publish a stream by WHIP, or watch it by WHEP',
  method: 'POST',
  path: '/api/v1/cards/{id}/stream/tokens',
  access: 'signed-in',
  feature: 'liveStreams',
  input: oneCard.extend({ role: z.enum(streamRoles) }),
  /** Post an SDP offer to `url`, with the token as a bearer token. */
  output: z.object({ token: z.string(), url: z.string(), expiresAt: instant }),
});

export const reportWatching = endpoint({
  ...inPerson,
  name: 'reportWatching',
  summary: 'Say that one is still watching a stream, or has stopped',
  method: 'POST',
  path: '/api/v1/cards/{id}/stream/attendance',
  outlivesPage: true,
  input: oneCard.extend({ isWatching: z.boolean() }),
});

export const listStreamAttendance = endpoint({
  ...editing,
  name: 'listStreamAttendance',
  summary: 'Who watched a stream live, and for how long',
  method: 'GET',
  path: '/api/v1/cards/{id}/stream/attendance',
  input: oneCard.extend(paging),
  output: pageOf(z.object({ person: speaker, seconds: z.int(), percent: z.int() })),
});

export const retryStreamRecording = endpoint({
  ...editing,
  name: 'retryStreamRecording',
  summary: 'Try again to save a recording that failed',
  method: 'POST',
  path: '/api/v1/cards/{id}/stream/recording',
});

export const deleteStreamRecording = endpoint({
  ...editing,
  name: 'deleteStreamRecording',
  summary: 'Delete the recording of a stream. Completions stay',
  method: 'DELETE',
  path: '/api/v1/cards/{id}/stream/recording',
});

const chatMessage = z.object({ id, author: speaker, text: z.string(), sentAt: instant });
export type ChatMessage = z.output<typeof chatMessage>;

const room = z.object({
  status: z.enum(streamStatuses),
  isHostPresent: z.boolean(),
  viewers: z.int(),
  /** The latest messages that are shown, oldest first. */
  messageIds: z.array(id),
  /** Those of them that this connection has not been sent yet. */
  messages: z.array(chatMessage),
  isMuted: z.boolean(),
  /** Empty for all but its moderators. */
  muted: z.array(named),
});
export type Room = z.output<typeof room>;

export const getStreamRoom = endpoint({
  ...reading,
  name: 'getStreamRoom',
  summary: 'The state of a stream, its count of viewers and its chat',
  path: '/api/v1/cards/{id}/stream/room',
  isLive: true,
  input: oneCard,
  output: room,
});

export const sendStreamMessage = endpoint({
  ...inPerson,
  name: 'sendStreamMessage',
  summary: 'Say something in the chat of a stream',
  method: 'POST',
  path: '/api/v1/cards/{id}/stream/messages',
  status: 201,
  input: oneCard.extend({ text: requiredText(liveLimits.messageLength) }),
  output: z.object({ id }),
});

export const removeStreamMessage = endpoint({
  ...inPerson,
  name: 'removeStreamMessage',
  summary: 'Remove one’s own message from a chat or, as its moderator, anyone’s',
  method: 'DELETE',
  path: '/api/v1/cards/{id}/stream/messages/{messageId}',
  input: oneCard.extend({ messageId: idParam }),
});

export const muteInStream = endpoint({
  ...editing,
  name: 'muteInStream',
  summary: 'Stop someone from writing in the chat of a stream, or let them again',
  method: 'PUT',
  path: '/api/v1/cards/{id}/stream/mutes/{personId}',
  input: oneCard.extend({ personId: idParam, isMuted: z.boolean() }),
});
