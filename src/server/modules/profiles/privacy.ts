import { about, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: about('profile', {
    table: 'profiles',
    by: 'personId',
    files: { kind: 'profile', id: 'personId' },
    erase: 'delete',
  }),
  mentions: namedIn('profile', { table: 'profiles', texts: ['bio'] }),
};
