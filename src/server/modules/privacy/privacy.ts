import { about, actedOn, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: [
    ...about(
      'audit',
      // A hold can be secret from the person.
      { table: 'legalHolds', by: 'personId', shows: [], erase: 'keep' },
      { table: 'erasures', by: 'personId', shows: [], erase: 'keep' },
    ),
    ...actedOn(
      { table: 'legalHolds', by: 'placedBy', shows: ['placedAt'] },
      { table: 'erasures', by: 'erasedBy', shows: ['isFinished'] },
    ),
  ],
  mentions: namedIn('audit', { table: 'legalHolds', texts: ['reason'] }),
};
