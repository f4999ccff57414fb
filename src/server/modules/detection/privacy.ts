import { sql } from 'kysely';
import { about, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: about(
    'skills',
    { table: 'skillSuggestions', by: 'personId', erase: 'delete' },
    {
      table: 'dismissedSkills',
      by: 'subjectId',
      where: ({ id }) => sql`subject_type = 'person' and subject_id = ${id}`,
      erase: 'delete',
    },
    { table: 'mappedPeople', by: 'personId', erase: 'delete' },
  ),
  mentions: namedIn('skills', {
    table: 'skillSuggestions',
    texts: ['originName'],
    json: ['excerpt'],
    erase: 'delete',
  }),
};
