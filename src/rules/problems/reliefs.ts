/** Refusals about extensions, exemptions, nudges and hiding. */
export const reliefProblems = {
  nothingOwed: [409, 'This is no longer assigned, or has been completed.'],
  noDueDate: [409, 'This has no due date to extend.'],
  ownRelief: [
    403,
    'Nobody can grant themselves an extension or an exemption. Ask for one instead.',
  ],
  exemptionNeedsAdministrator: [
    403,
    'Someone else made this mandatory, so only an administrator of assignments can exempt from it.',
  ],
  exemptionOfAdministrator: [
    403,
    'An administrator granted this exemption, so only one can end it.',
  ],
  exemptionEnded: [409, 'This exemption has already ended.'],
  askedDayUnusable: [
    409,
    'The day that {{name}} asked for has passed, or is in the next cycle. Decline the request, or grant another day from their page.',
  ],
  nobodyToNudge: [409, 'There is nobody to nudge. Each assignment can have one nudge a day.'],
  hidingNotAllowed: [403, 'Your organisation does not allow hiding assignments.'],
  mandatoryStaysVisible: [409, 'A mandatory assignment cannot be hidden from your manager.'],
} as const;
