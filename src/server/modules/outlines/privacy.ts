import { about, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: about('learning', {
    table: 'outlinePlaces',
    by: 'enrolmentId',
    via: 'enrolments',
    erase: 'delete',
  }),
};
