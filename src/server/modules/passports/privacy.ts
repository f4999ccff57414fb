import { about, actedOn, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: [
    ...about(
      'skills',
      {
        table: 'credentials',
        by: 'personId',
        files: { kind: 'credential', id: 'id' },
        erase: 'delete',
      },
      { table: 'credentialSkills', by: 'credentialId', via: 'credentials', erase: 'delete' },
    ),
    ...about('profile', { table: 'workExperiences', by: 'personId', erase: 'delete' }),
    ...actedOn({ table: 'credentials', by: 'decidedBy', shows: ['state', 'decidedAt', 'comment'] }),
  ],
  mentions: namedIn(
    'skills',
    { table: 'credentials', texts: ['title', 'issuer', 'comment'] },
    { table: 'workExperiences', texts: ['employer', 'description'] },
  ),
};
