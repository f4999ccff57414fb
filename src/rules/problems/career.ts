/** Refusals about opportunities, and about finding and marking them. */
export const careerProblems = {
  opportunityNotAvailable: [404, 'This opportunity does not exist, or is not open to you.'],
  opportunityClosed: [409, 'This opportunity is closed.'],
  opportunityNotPublished: [409, 'Only what has been published can be closed.'],
  opportunityPublished: [409, 'Only a draft can be deleted. Close this one instead.'],
  usedByOpportunity: [409, '“{{title}}” still names this. Change or close it first.'],
  tooManyJobTerms: [409, 'A list can hold {{max, number}} of these. Remove one first.'],
  tooManyAspirations: [409, 'You can aspire to {{max, number}} roles. Remove one first.'],
  tooManySavedSearches: [409, 'You can keep {{max, number}} saved searches. Remove one first.'],
} as const;
