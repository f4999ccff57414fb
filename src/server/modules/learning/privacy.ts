import { about, actedOn, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: [
    ...about(
      'learning',
      { table: 'enrolments', by: 'personId', erase: 'keep' },
      { table: 'completions', by: 'personId', erase: 'keep' },
      { table: 'completionCorrections', by: 'completionId', via: 'completions', erase: 'keep' },
      {
        table: 'correctionReasons',
        by: 'correctionId',
        via: 'completionCorrections',
        erase: 'delete',
      },
      { table: 'playbacks', by: 'enrolmentId', via: 'enrolments', erase: 'delete' },
    ),
    ...actedOn({ table: 'completionCorrections', by: 'correctedBy', shows: ['correctedAt'] }),
  ],
  mentions: namedIn('learning', { table: 'correctionReasons', texts: ['reason'] }),
};
