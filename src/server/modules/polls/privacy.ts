import { about, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: about('learning', {
    table: 'pollVotes',
    by: 'enrolmentId',
    via: 'enrolments',
    erase: 'keep',
  }),
};
