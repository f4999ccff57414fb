/** Refusals about erasure and legal holds. */
export const privacyProblems = {
  personErased: [409, 'This person has been erased, and cannot be changed or brought back.'],
  underLegalHold: [409, 'This person is under a legal hold. Lift it before erasing them.'],
  cannotEraseYourself: [409, 'Nobody can erase themselves. Ask another organisation admin.'],
  erasureNotConfirmed: [422, 'The name that you typed is not this person’s. Nothing was erased.'],
} as const;
