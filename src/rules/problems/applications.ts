/** Refusals about applying to projects and vacancies. */
export const applicationProblems = {
  moveNotAllowed: [
    409,
    'This step is not open to you at the application’s present stage. Reload to see where it stands.',
  ],
  opportunityNotOpen: [409, 'This is not open, so nobody can apply or be invited.'],
  applicationsClosed: [409, 'The deadline for applications has passed.'],
  appliesElsewhere: [409, 'This vacancy takes its applications in another system.'],
  ownOpportunity: [409, 'You are one of its owners, so you cannot apply.'],
  certificateNeeded: [409, 'This needs a valid certificate for “{{title}}”.'],
  applicantLacksCertificate: [409, '{{name}} has no valid certificate for “{{title}}”.'],
  applicantHasLeft: [409, '{{name}} has left the organisation.'],
  noPlaceLeft: [409, 'All the places are taken. One must be freed or added first.'],
  cannotBeInvited: [
    409,
    '{{name}} cannot be invited, because they own this, have an application under way or completed, or have left.',
  ],
  ownInvitation: [409, 'You cannot invite yourself. Apply instead.'],
  releaseNotWaiting: [409, 'This request has already been answered or withdrawn.'],
} as const;
