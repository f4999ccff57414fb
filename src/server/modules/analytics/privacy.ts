import { about, type PersonalData } from '#platform/personal-data.ts';

// `factBlocks` holds ids and no names, and follows the other tables at the next refresh.
export const personalData: PersonalData = {
  rules: about('account', { table: 'pageEvents', by: 'personId', erase: 'delete' }),
};
