/** Refusals about quizzes, polls and submitted work. */
export const assessmentProblems = {
  alreadyCompleted: [409, 'You have already completed this.'],
  noAttemptsLeft: [409, 'You have used all your attempts. The quiz’s author can give you another.'],
  attemptFinished: [409, 'This attempt has been handed in, so its answers can no longer change.'],
  attemptNotFinished: [409, 'This attempt has not been handed in yet.'],
  attemptNotAvailable: [404, 'This attempt is not available. The quiz may have been replaced.'],
  attemptNotNeeded: [409, 'This person has finished the quiz, or still has an attempt.'],
  pollClosed: [409, 'This poll has closed.'],
  pollStillOpen: [409, 'This poll is still open. Vote to complete it.'],
  pollChanged: [409, 'This poll’s options have changed. Look at them again before you vote.'],
  submissionEmpty: [400, 'Add some text, a link or a file before handing in.'],
  submissionWaiting: [409, 'Your work is already waiting for review.'],
  submissionNotWaiting: [409, 'This work has already been reviewed or withdrawn.'],
  submissionFileBlocked: [409, '“{{name}}” did not pass the malware check. Remove or replace it.'],
  ownSubmission: [403, 'Someone else must review your own work.'],
} as const;
