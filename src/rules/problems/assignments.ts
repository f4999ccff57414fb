/** Refusals about assigning. */
export const assignmentProblems = {
  notYourGroup: [403, 'You can assign only to groups that you own.'],
  notRecurring: [409, 'Only a recurring assignment that has not been withdrawn has an end date.'],
  cardCannotRecur: [
    422,
    'Projects, polls and quizzes cannot be assigned again and again. Put it in a course first.',
  ],
  tooManyRecurring: [
    409,
    'This already has {{limit}} recurring assignments, which is the most there can be.',
  ],
} as const;
