import type { Migration } from '#platform/db/migrate.ts';
import platform from './0001-settings-audit-files.ts';
import people from './0002-people.ts';
import identity from './0003-identity.ts';
import taxonomy from './0004-skills-and-job-roles.ts';
import learning from './0005-content-learning-assignments.ts';
import notifications from './0006-notifications.ts';
import groups from './0007-groups.ts';

/** For each organisation's schema, in order. Only ever append: a released migration is never edited. */
export const organisationMigrations: Migration[] = [
  { name: '0001-settings-audit-files', sql: platform },
  { name: '0002-people', sql: people },
  { name: '0003-identity', sql: identity },
  { name: '0004-skills-and-job-roles', sql: taxonomy },
  { name: '0005-content-learning-assignments', sql: learning },
  { name: '0006-notifications', sql: notifications },
  { name: '0007-groups', sql: groups },
];
