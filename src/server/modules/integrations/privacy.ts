import { about, actedOn, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: [
    ...about('account', {
      table: 'calendarFeeds',
      by: 'personId',
      shows: ['createdAt'],
      erase: 'delete',
    }),
    ...actedOn({ table: 'peopleFeeds', by: 'savedBy', shows: ['source'] }),
  ],
  mentions: namedIn(
    'imports',
    // A delivery holds ids alone, but an answer to it can repeat what was sent.
    { table: 'deliveries', json: ['attempts'] },
    { table: 'peopleFeedRuns', json: ['summary', 'failure'] },
    { table: 'destinations', texts: ['name', 'url', 'username'], erase: 'keep' },
    { table: 'peopleFeeds', texts: ['location', 'username'], erase: 'keep' },
  ),
};
