import { sql } from 'kysely';
import { about, actedOn, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: [
    ...about(
      'learning',
      {
        table: 'scormAttempts',
        by: 'enrolmentId',
        via: 'enrolments',
        hides: ['writerHash'],
        erase: { sequencing: null, writerHash: null },
      },
      // A course is told the learner’s name, and can store it anywhere in these, in any encoding.
      { table: 'scormItems', by: 'attemptId', via: 'scormAttempts', erase: 'delete' },
      // These can hold the right answers.
      {
        table: 'scormAnswers',
        by: 'attemptId',
        via: 'scormAttempts',
        shows: ['attemptId', 'item', 'round', 'position'],
        adds: {
          fields: sql`(select jsonb_object_agg(key, value) from jsonb_each(fields) where key not like '%correct_responses%')`,
        },
        erase: 'delete',
      },
      {
        table: 'scormTraces',
        by: 'attemptId',
        via: 'scormAttempts',
        shows: ['attemptId', 'visit', 'visitedAt'],
        erase: 'delete',
      },
    ),
    ...actedOn({ table: 'scormImports', by: 'importedBy', shows: ['cardId', 'createdAt'] }),
  ],
  mentions: namedIn('content', {
    table: 'scormPackages',
    texts: ['name'],
    json: ['course'],
    erase: 'keep',
  }),
};
