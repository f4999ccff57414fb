import { about, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: about('account', {
    table: 'calendarFeeds',
    by: 'personId',
    shows: ['createdAt'],
    erase: 'delete',
  }),
};
