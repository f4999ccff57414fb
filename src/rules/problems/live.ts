/** Refusals about live streams, their media and their chat. */
export const liveProblems = {
  mediaServerMissing: [409, 'Live video is not set up on this server.'],
  mediaServerUnreachable: [503, 'The media server cannot be reached.'],
  streamNotLive: [409, 'This stream is not live.'],
  streamOver: [409, 'This stream has ended.'],
  streamWithheld: [403, 'This stream is not open to you yet.'],
  streamTokenInvalid: [401, 'This token has expired, or does not allow this.'],
  notStreamHost: [403, 'Only the host of a stream can broadcast it.'],
  alreadyLive: [409, 'You are already live in another window, or on another device.'],
  streamHasNoTime: [409, 'This stream has no time ahead to remind you of.'],
  recordingNotFailed: [409, 'This stream has no recording that failed to save.'],
  recordingUnreadable: [422, 'The media server’s recording cannot be read.'],
  chatClosed: [409, 'The chat of this stream is closed.'],
  chatMuted: [403, 'You have been muted in this chat.'],
  chatTooFast: [429, 'You are sending messages too quickly. Wait a few seconds.'],
  hostNotMutable: [409, 'The host of a stream cannot be muted.'],
} as const;
