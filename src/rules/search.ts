/** In the order of their tabs, which also decides between results that are equally good. */
export const searchTypes = [
  'card',
  'person',
  'channel',
  'group',
  'skill',
  'job_role',
  'job_vacancy',
  'project',
] as const;
export type SearchType = (typeof searchTypes)[number];

/** Choosing one of these leaves only cards. */
export const cardFacets = ['cardType', 'duration', 'language', 'provider'] as const;

export const searchFacets = ['type', ...cardFacets] as const;
export type SearchFacet = (typeof searchFacets)[number];

export const suggestionCount = 6;

export const missedSearchDays = 90;
