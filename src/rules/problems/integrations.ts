/** Refusals and failures of webhooks, the record store and the people feed. */
export const integrationProblems = {
  applicationsArePrivate: [
    403,
    'Messages about applications are only for those who manage both vacancies and projects.',
  ],
  sampleCallsNobody: [409, 'The sample organisation calls no outside address.'],
  tooManyWebhooks: [409, 'An organisation can have {{limit}} webhooks. Remove one first.'],
  destinationStopped: [409, 'Nothing is being sent to this address. Resume it first.'],
  recordStoreOff: [409, 'Statements are switched off. Switch on the learning record store first.'],
  deliveryRefused: [422, '{{host}} answered with status {{status}}.'],
  feedRunning: [409, 'The feed is running. Wait for that to end.'],
  feedFoldersOff: [
    409,
    'This installation has no folder for feeds. Its operator can name one in FEED_DIR.',
  ],
  feedFolderMissing: [
    422,
    'The folder {{folder}} does not exist under FEED_DIR, or cannot be read.',
  ],
  feedFolderEmpty: [422, 'The folder {{folder}} holds no CSV, TSV, text or xlsx file.'],
  feedFileUnreadable: [422, 'Trellis has no permission to read {{name}}.'],
  feedFileChanging: [409, '{{name}} was still being written when it was read.'],
  feedRefused: [422, '{{host}} answered with status {{status}} when asked for the file.'],
  feedOwnerLostAccess: [
    403,
    'Whoever last saved the feed may no longer manage people. Save it again to run it in your name.',
  ],
  feedNothingAccepted: [422, 'No row of the file could be used.'],
  feedInterrupted: [500, 'The run was interrupted before it ended.'],
} as const;
