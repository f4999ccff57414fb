import { sql } from 'kysely';
import { about, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: about(
    'account',
    { table: 'apiTokens', by: 'ownerId', hides: ['tokenHash'], erase: 'keep' },
    {
      table: 'scimUsers',
      by: 'personId',
      shows: ['resource', 'updatedAt', 'deletedAt'],
      erase: 'delete',
    },
    { table: 'scimHeldPlaces', by: 'personId', erase: 'delete' },
    {
      table: 'scimLog',
      where: ({ keys }) => sql`lower(subject) = any(${keys}::text[])`,
      shows: ['at', 'event'],
      erase: { subject: null },
    },
  ),
  mentions: namedIn(
    'account',
    { table: 'apiTokens', texts: ['name'] },
    { table: 'scimUsers', texts: ['awaitedManager'], json: ['resource', 'snapshot'] },
    { table: 'scimLog', texts: ['subject'], json: ['refusal'] },
  ),
};
