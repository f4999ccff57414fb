import { about, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: about(
    'learning',
    // What was missed would give away answers that the quiz may keep back.
    {
      table: 'quizAttempts',
      by: 'enrolmentId',
      via: 'enrolments',
      hides: ['draw', 'askedIds', 'missedIds'],
      erase: 'keep',
    },
    { table: 'quizGrants', by: 'enrolmentId', via: 'enrolments', erase: 'keep' },
  ),
  mentions: namedIn('learning', { table: 'quizAttempts', json: ['answers'] }),
};
