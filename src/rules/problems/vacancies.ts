/** Refusals about vacancies and sourcing. */
export const vacancyProblems = {
  noReferenceColumn: [
    422,
    'Choose the column that holds each vacancy’s reference. It is how a later import finds the vacancy again.',
  ],
  candidateNotAvailable: [404, 'This person is no longer among the candidates.'],
  candidateNotInvitable: [
    409,
    'One of these candidates cannot be invited, so nobody was. Reload to see where each stands.',
  ],
  notYourNote: [403, 'Only its author can delete a note.'],
} as const;
