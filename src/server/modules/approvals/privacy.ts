import { about, actedOn, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: [
    ...about('learning', {
      table: 'approvalRequests',
      by: 'personId',
      erase: { message: '', comment: '' },
    }),
    ...actedOn({
      table: 'approvalRequests',
      by: 'decidedBy',
      shows: ['cardId', 'state', 'decidedAt', 'comment'],
    }),
  ],
  mentions: namedIn('learning', { table: 'approvalRequests', texts: ['message', 'comment'] }),
};
