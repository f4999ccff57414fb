import { sql } from 'kysely';
import { about, actedOn, namedIn, type PersonalData } from '#platform/personal-data.ts';
import { erasedName } from '#rules/privacy.ts';

/** With no address or id, no file, provider or sign-in can find the row again. */
const nobody = {
  firstName: erasedName,
  lastName: '',
  email: null,
  employeeId: null,
  jobTitle: null,
  hireDate: null,
  timeZone: null,
  language: null,
  isImported: false,
  search: '',
};

export const personalData: PersonalData = {
  rules: [
    ...about(
      'profile',
      {
        table: 'people',
        by: 'id',
        hides: ['isImported'],
        adds: {
          unit: sql`(select name from org_units where id = people.unit_id)`,
          location: sql`(select name from locations where id = people.location_id)`,
          manager: sql`(select name from people manager where manager.id = people.manager_id)`,
        },
        erase: ({ db, clock }, rows) =>
          db
            .updateTable('people')
            .set((eb) => ({ ...nobody, erasedAt: clock.now(), version: eb('version', '+', 1) }))
            .where(rows)
            .execute(),
      },
      { table: 'formerPersonNames', by: 'personId', erase: 'delete' },
      {
        table: 'customFieldValues',
        by: 'personId',
        adds: { field: sql`(select name from custom_fields where id = field_id)` },
        erase: 'delete',
      },
    ),
    ...about(
      'employment',
      { table: 'personFacts', by: 'personId', erase: 'keep' },
      { table: 'secondaryManagers', by: ['personId', 'managerId'], erase: 'delete' },
    ),
    ...about(
      'account',
      { table: 'personRoles', by: 'personId', erase: 'delete' },
      { table: 'delegates', by: ['managerId', 'delegateId'], erase: 'delete' },
    ),
    ...about('imports', { table: 'peopleImportRows', by: 'personId', shows: [], erase: 'delete' }),
    ...actedOn(
      { table: 'people', by: 'managerId', shows: ['id', 'name'] },
      { table: 'peopleImports', by: 'requestedBy', shows: ['createdAt'] },
    ),
  ],
  mentions: [
    ...namedIn('profile', { table: 'customFieldValues', texts: ['value'] }),
    ...namedIn(
      'content',
      { table: 'orgUnits', texts: ['name'], erase: 'keep' },
      { table: 'formerUnits', texts: ['name'], erase: 'keep' },
    ),
  ],
};
