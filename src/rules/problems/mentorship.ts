/** Refusals about mentors and mentorships. */
export const mentorshipProblems = {
  ownMentor: [409, 'You cannot be your own mentor.'],
  mentorPaused: [409, 'This mentor is not taking requests at the moment.'],
  mentorFull: [409, 'This mentor has no free place at the moment.'],
  noPlaceForMentee: [409, 'All your places are taken. Add one in your mentor profile first.'],
  mentorHasMentees: [409, 'You still have mentees. End those mentorships first, or pause instead.'],
  mentorAlreadyAsked: [409, 'You already have a request or a mentorship with this mentor.'],
  tooManyMentorsAsked: [
    409,
    'You can have {{max, number}} requests waiting. Withdraw one, or wait for an answer.',
  ],
  menteeHasLeft: [409, 'This person has left the organisation.'],
  requestNotWaiting: [409, 'This request is no longer waiting for an answer.'],
  mentorshipNotActive: [409, 'This mentorship is not running, so it cannot be changed.'],
  mentorshipNotEnded: [409, 'Feedback is for a mentorship that has ended.'],
  mentorshipFeedbackGiven: [409, 'You have already given your feedback.'],
  mentorshipFull: [409, 'A mentorship holds at most {{max, number}} of these.'],
  meetingClosed: [409, 'This meeting is over, or has been cancelled.'],
  noteChanged: [409, 'This note was changed while you were editing it.'],
  mentorListFull: [409, 'A list holds at most {{max, number}} entries. Remove one first.'],
} as const;
