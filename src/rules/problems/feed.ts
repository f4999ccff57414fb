/** Refusals about home pages and featuring. */
export const feedProblems = {
  tooManyLayouts: [409, 'There can be {{max, number}} home pages. Delete one first.'],
  layoutEmpty: [409, 'Add at least one widget before you publish.'],
  cardNotFeaturable: [409, 'Only a published card that is not a lesson can be featured.'],
} as const;
