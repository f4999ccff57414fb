export { blockPerson } from './blocks.ts';
export { setCardBookmark } from './bookmarks.ts';
export { decideModerationCase } from './decide-case.ts';
export { followersOf } from './follows.ts';
export { isAuthorsWork, isBlocked, refuseBlocked, speaker } from './policy.ts';
export { reportContent } from './report-content.ts';
export { createComment } from './write-comments.ts';
export { setCardRating } from './reactions.ts';
