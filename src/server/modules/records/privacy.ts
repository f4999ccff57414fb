import { sql } from 'kysely';
import { about, actedOn, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: [
    ...about(
      'learning',
      {
        table: 'completionOrigins',
        by: 'completionId',
        via: 'completions',
        erase: { reason: sql`left(reason, 0)` },
      },
      { table: 'completionOrigins', by: 'personId', shows: [], erase: 'keep' },
    ),
    ...about('imports', {
      table: 'historyImportRows',
      by: 'personId',
      where: ({ id, keys }) =>
        sql`person_id = ${id} or lower(written_person) = any(${keys}::text[])`,
      shows: [],
      erase: 'delete',
    }),
    ...actedOn(
      { table: 'completionOrigins', by: 'recordedBy', shows: ['importId'] },
      { table: 'historyImports', by: 'requestedBy', shows: ['createdAt'] },
    ),
  ],
  mentions: [
    ...namedIn('learning', { table: 'completionOrigins', texts: ['reason'] }),
    ...namedIn(
      'imports',
      { table: 'historyImports', texts: ['fileName'], json: ['layout', 'summary', 'failure'] },
      { table: 'historyImportRows', texts: ['writtenPerson'], json: ['note'] },
    ),
  ],
};
