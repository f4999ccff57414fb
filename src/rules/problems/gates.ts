/** Refusals about the gates before and after a card. */
export const gateProblems = {
  prerequisitesPending: [403, 'Complete the prerequisites of “{{title}}” first.'],
  enrolmentApprovalPending: [403, '“{{title}}” needs approval before it can be taken.'],
  preWorkPending: [403, 'Complete the pre-work for “{{title}}” first.'],
  gateNotDue: [409, 'This step is not due. It may be done already, or still be ahead.'],
  gateChanged: [409, 'The author has changed this since you opened it. Please read it again.'],
  alreadyAsked: [409, 'You have already asked, and the request is waiting.'],
  requestNotWaiting: [409, 'This request has already been decided or withdrawn.'],
  ownRequest: [403, 'Someone else must decide your own request.'],
} as const;
