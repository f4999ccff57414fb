/** Refusals about comments, ratings, following, reports and blocking. */
export const socialProblems = {
  personBlocked: [
    403,
    'An administrator has blocked you from commenting, liking, rating, following and reporting.',
  ],
  cardClosedToReactions: [
    409,
    'Only published content takes comments, likes, ratings and reports.',
  ],
  commentGone: [404, 'This comment has been removed.'],
  threadFull: [409, 'A comment takes at most {{max, number}} replies. Start a new one.'],
  tooManyComments: [
    429,
    'You have written many comments in a short time. Try again in {{minutes}} min.',
  ],
  tooManyMentions: [422, 'A comment can mention at most {{max, number}} people.'],
  mentionUnknown: [422, 'Someone whom you mentioned is not in this organisation any more.'],
  ownCardRating: [409, 'You cannot rate your own content.'],
  ownFollow: [409, 'You cannot follow yourself.'],
  tooManyFollows: [409, 'You can follow at most {{max, number}} people. Unfollow someone first.'],
  ownReport: [409, 'This is your own, so you can change or remove it yourself.'],
  alreadyReported: [409, 'You have already reported this. A curator will look at it.'],
  caseDecided: [409, 'Another curator has already decided on this report.'],
  commentNotArchivable: [409, 'A comment can be removed, but not archived.'],
  cannotBlock: [
    409,
    'You cannot block yourself, someone with more access than you, or someone whom you do not administer.',
  ],
} as const;
