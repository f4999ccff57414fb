/** Refusals about cards, and about taking them. */
export const contentProblems = {
  cardNotAvailable: [404, 'Content not available.'],
  cardNoAccess: [
    403,
    'You do not have permission to access this Content. Please reach out to the user who has shared this Content with you to provide access.',
  ],
  externalCardNoAccess: [403, 'You are not authorized to access this content.'],
  cardNotPublished: [409, 'This content is not published.'],
  cardIsDeleted: [409, 'This content has been deleted. Restore it before changing it.'],
  lessonFollowsCourse: [409, 'This is part of a course. Do that to the course instead.'],
  cardFileProcessing: [409, '“{{name}}” is processing. Please wait, then publish again.'],
  cardFileBlocked: [409, '“{{name}}” did not pass the malware check. Remove or replace it.'],
  cardNotSelfCompleted: [409, 'This content is completed by taking it, and cannot just be marked.'],
  outsideAudience: [
    409,
    'This content is limited to some people, and {{count, number}} of those chosen are not among them. Its author can add them.',
  ],
  linkNotReadable: [
    422,
    '{{host}} answered with status {{status}}, so its title could not be read.',
  ],
  tooManyShares: [
    429,
    'You can share with {{limit}} colleagues a day, besides your own team. Share with a group, or try again tomorrow.',
  ],
} as const;
