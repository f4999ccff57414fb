/** Refusals about rating people's skills, and about confirming what content teaches. */
export const skillAssessmentProblems = {
  ownSkills: [422, 'You cannot rate yourself as a peer or a manager. Use your self-assessment.'],
  raterAlreadyAsked: [409, '{{name}} has still to answer your last request. Remind them instead.'],
  raterHasNoAccess: [422, '{{name}} cannot use skill assessment, and so cannot be asked.'],
  managerReviewsOff: [
    422,
    '{{name}} is one of your managers, and your organisation does not use manager reviews.',
  ],
  tooManyRatingRequests: [429, 'You can ask at most {{limit}} people in 24 hours.'],
  dueTooLate: [422, 'Choose a due date within {{limit}} days.'],
  ratingRequestClosed: [409, 'This request has already been answered or taken back.'],
  remindedToday: [409, 'You have already reminded {{name}} today.'],
  ratesAsManager: [409, 'You now manage {{name}}, so review their skills as their manager.'],
  skillNotRequested: [422, 'One of these skills is not in the request. Reload the page.'],
  skillTagsChanged: [409, 'The skills of this content have changed. Look at them again.'],
} as const;
