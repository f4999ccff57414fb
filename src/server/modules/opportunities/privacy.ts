import { about, actedOn, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: [
    ...about(
      'career',
      { table: 'careerPreferences', by: 'personId', erase: 'delete' },
      { table: 'careerMarks', by: 'personId', erase: 'delete' },
    ),
    ...actedOn({ table: 'opportunityOwners', by: 'personId', shows: ['opportunityId'] }),
  ],
  mentions: namedIn('content', {
    table: 'opportunities',
    texts: ['title', 'description', 'applyUrl'],
    erase: 'keep',
  }),
};
