const megabyte = 1024 * 1024;

export const limits = {
  jsonBodyBytes: 2 * megabyte,
  importFileBytes: 200 * megabyte,
  importRows: 1_000_000,
  zipEntries: 50_000,
  zipUnpackedBytes: 4096 * megabyte,
  xmlDepth: 100,
  pageSize: 200,
  searchText: 500,
  passwordMin: 10,
  passwordMax: 200,
  signInFailures: 10,
  /** High enough for a whole office behind one address. */
  signInFailuresByAddress: 1000,
  lockOutMinutes: 15,
  passwordLinkDays: 7,
  skillsPerCard: 30,
  inviteesAtOnce: 200,
  invitationsPerDay: 500,
  conditionsPerRule: 20,
  assigneesPickedByName: 1000,
} as const;

export const inMegabytes = (bytes: number) => Math.round(bytes / megabyte);
