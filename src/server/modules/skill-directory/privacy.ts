import { about, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: about('skills', { table: 'unlistedPeople', by: 'personId', erase: 'delete' }),
};
