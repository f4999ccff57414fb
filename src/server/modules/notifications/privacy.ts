import { sql } from 'kysely';
import { about, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: about(
    'notifications',
    {
      table: 'notifications',
      by: 'personId',
      shows: ['createdAt', 'seenAt'],
      adds: {
        kind: sql`(select kind from notices where id = notice_id)`,
        about: sql`(select params from notices where id = notice_id)`,
      },
      erase: 'delete',
    },
    {
      table: 'notices',
      where: ({ id }) => sql`id in (select notice_id from notifications where person_id = ${id})
        and not exists (select from notifications where notice_id = notices.id and person_id <> ${id})`,
      shows: [],
      erase: 'delete',
    },
    // What others were told of their words, and links that hold their name.
    {
      table: 'notices',
      where: ({ names }) =>
        sql`params ->> 'name' = any(${names}::text[]) and params ->> 'quote' <> ''`,
      shows: [],
      erase: { params: sql`params || '{"quote": ""}'` },
    },
    {
      table: 'notices',
      where: ({ slugs }) =>
        sql`regexp_split_to_array(path, '[/@?#]') && ${slugs}::text[] and path ~ '^/@|mentor'`,
      shows: [],
      erase: { path: '/' },
    },
    {
      table: 'notices',
      where: ({ names }) => sql`params ->> 'name' = any(${names}::text[]) and path ~ '[?&]q='`,
      shows: [],
      erase: { path: sql`split_part(path, '?', 1)` },
    },
    {
      table: 'mails',
      by: 'personId',
      where: ({ id, addresses }) =>
        sql`person_id = ${id} or (person_id is null and letter ->> 'address' = any(${addresses}::text[]))`,
      shows: ['address', 'state', 'createdAt', 'sentAt'],
      erase: 'delete',
    },
    { table: 'notificationPreferences', by: 'personId', erase: 'delete' },
    { table: 'unsubscribedPeople', by: 'personId', erase: 'delete' },
  ),
  mentions: namedIn(
    'notifications',
    { table: 'notices', json: ['params', 'calendar'] },
    { table: 'mails', texts: ['error'], json: ['letter'] },
  ),
};
