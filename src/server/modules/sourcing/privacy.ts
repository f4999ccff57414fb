import { about, actedOn, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: [
    ...about(
      'applications',
      { table: 'unsourcedPeople', by: 'personId', erase: 'delete' },
      { table: 'shortlistedPeople', by: 'personId', shows: ['vacancyId'], erase: 'delete' },
      {
        table: 'candidateNotes',
        by: 'personId',
        shows: ['vacancyId', 'body', 'createdAt'],
        erase: 'delete',
      },
    ),
    ...actedOn({ table: 'candidateNotes', by: 'authorId', shows: ['vacancyId', 'createdAt'] }),
  ],
  mentions: namedIn('applications', { table: 'candidateNotes', texts: ['body'] }),
};
