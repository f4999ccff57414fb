import { sql } from 'kysely';
import { about, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: about(
    'audit',
    {
      table: 'auditEntries',
      by: 'personId',
      // A legal hold can be secret from the person.
      showsWhere: sql`action not like 'privacy.hold%'`,
      shows: ['at', 'action', 'details'],
      erase: 'keep',
    },
    {
      table: 'auditEntries',
      by: 'actorId',
      shows: ['at', 'action'],
      adds: {
        networkAddress: sql`(select details ->> 'address' from audit_personal_values where entry_id = audit_entries.id)`,
      },
      erase: 'keep',
    },
    // These can be what someone else wrote in confidence.
    {
      table: 'auditPersonalValues',
      by: 'entryId',
      via: 'auditEntries',
      shows: [],
      erase: 'delete',
    },
    {
      table: 'auditPersonalValues',
      by: 'entryId',
      where: ({ id }) =>
        sql`details ->> 'address' is not null and entry_id in (select id from audit_entries where actor_id = ${id} or details -> 'impersonatorId' = to_jsonb(${id}::bigint))`,
      shows: [],
      erase: { details: sql`details - 'address'` },
    },
  ),
  mentions: namedIn(
    'audit',
    { table: 'auditPersonalValues', json: ['details'] },
    { table: 'auditEntries', json: ['details'], erase: 'keep' },
  ),
};
