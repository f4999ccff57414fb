/** Refusals about goals, credentials and work experience. */
export const passportProblems = {
  tooManyGoals: [409, 'You can have {{max, number}} learning goals. Remove one first.'],
  passportFull: [409, 'A passport holds {{max, number}} of these. Remove one first.'],
  credentialChanged: [409, 'This credential has just been changed. Look at it again.'],
  ownCredential: [403, 'Nobody can verify their own credential.'],
} as const;
