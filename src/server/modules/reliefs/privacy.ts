import { about, actedOn, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: [
    ...about('assignments', { table: 'reliefs', by: 'personId', erase: { reason: '' } }),
    ...actedOn({ table: 'reliefs', by: 'approvedBy', shows: ['kind', 'cardId', 'approvedAt'] }),
  ],
  mentions: namedIn('assignments', { table: 'reliefs', texts: ['reason'] }),
};
