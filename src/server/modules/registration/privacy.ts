import { sql } from 'kysely';
import { about, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: about(
    'account',
    {
      table: 'registrations',
      where: ({ addresses }) => sql`email = any(${addresses}::text[])`,
      hides: ['tokenHash'],
      erase: 'delete',
    },
    {
      table: 'registrations',
      by: 'invitedBy',
      shows: ['message', 'createdAt'],
      erase: { message: '' },
    },
  ),
  mentions: namedIn('account', {
    table: 'registrations',
    texts: ['message'],
    json: ['customFields'],
  }),
};
