import { namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  mentions: namedIn('career', { table: 'roleLinks', texts: ['note'] }),
};
