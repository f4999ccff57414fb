export const streamStatuses = ['upcoming', 'live', 'past'] as const;
export type StreamStatus = (typeof streamStatuses)[number];

export const streamRoles = ['host', 'viewer'] as const;
export type StreamRole = (typeof streamRoles)[number];

export const recordingStates = ['none', 'processing', 'ready', 'failed'] as const;
export type RecordingState = (typeof recordingStates)[number];

export const liveLimits = {
  /** How often the pages of the host and of each viewer say that they are still there. */
  reportSeconds: { host: 10, viewer: 20 },
  /** Someone who has been silent for longer has gone. */
  presenceSeconds: { host: 30, viewer: 50 },
  /** A stream ends by itself once its host has been gone for this long. */
  hostAbsenceMinutes: 5,
  reminderMinutes: 15,
  tokenSeconds: 60,
  messageLength: 500,
  messagesShown: 200,
  messageBurst: { count: 5, seconds: 10 },
} as const;
