import { about, actedOn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: [
    ...about(
      'learning',
      { table: 'leaderboardOptOuts', by: 'personId', erase: 'keep' },
      { table: 'pointsDue', by: 'personId', shows: [], erase: 'keep' },
      { table: 'pointSources', by: 'personId', hides: ['writerId'], erase: 'keep' },
      { table: 'pointDays', by: 'personId', erase: 'keep' },
      { table: 'pointTotals', by: 'personId', erase: 'keep' },
    ),
    ...actedOn({ table: 'pointSources', by: 'writerId', shows: ['cardId', 'day'] }),
  ],
};
