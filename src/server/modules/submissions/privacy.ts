import { sql } from 'kysely';
import { about, actedOn, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: [
    ...about('learning', {
      table: 'submissions',
      by: 'enrolmentId',
      via: 'enrolments',
      files: { kind: 'submission', id: 'id' },
      erase: { text: '', link: '', feedback: '', fileIds: sql`'[]'` },
    }),
    ...actedOn({ table: 'submissions', by: 'reviewerId', shows: ['reviewedAt', 'feedback'] }),
  ],
  mentions: namedIn('learning', { table: 'submissions', texts: ['text', 'feedback'] }),
};
