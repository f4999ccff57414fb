import { namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  mentions: namedIn('community', { table: 'missedSearches', texts: ['text'], erase: 'delete' }),
};
