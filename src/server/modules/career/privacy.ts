import { about, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: about('career', { table: 'savedSearches', by: 'personId', erase: 'delete' }),
  mentions: namedIn('career', {
    table: 'savedSearches',
    texts: ['name'],
    json: ['filters'],
    erase: 'delete',
  }),
};
