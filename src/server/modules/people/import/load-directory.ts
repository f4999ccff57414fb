import { sql } from 'kysely';
import type { Context } from '#platform/context.ts';
import type { Permission } from '#rules/permissions.ts';
import { permissionsOf } from '../policy.ts';
import type { KnownPerson } from './model.ts';
import type { Directory } from './plan-import.ts';

const batchSize = 5000;

/** Everyone as they are now, a batch at a time so that other requests get a turn. */
export async function loadDirectory({ db }: Context): Promise<Directory> {
  const people: KnownPerson[] = [];
  let batch: KnownPerson[];
  do {
    batch = await db
      .selectFrom('people as person')
      .leftJoin('orgUnits as unit', 'unit.id', 'person.unitId')
      .leftJoin('locations as location', 'location.id', 'person.locationId')
      .select([
        'person.id',
        'employeeId',
        'email',
        'firstName',
        'lastName',
        'jobTitle',
        'hireDate',
        'leaveDate',
        'person.status',
        'timeZone',
        'managerId',
        'isImported',
        'unit.name as department',
        'location.name as location',
        sql<
          Permission[] | null
        >`case when person.id in (select person_id from person_roles) then ${permissionsOf('person.id')} end`.as(
          'permissions',
        ),
        sql<Record<string, string> | null>`(
          select jsonb_object_agg(field.name_key, value)
          from custom_field_values join custom_fields field on field.id = field_id
          where person_id = person.id
        )`.as('custom'),
      ])
      .where('person.id', '>', people.at(-1)?.id ?? 0)
      .orderBy('person.id')
      .limit(batchSize)
      .execute();
    people.push(...batch);
  } while (batch.length === batchSize);

  const keysOf = async (table: 'orgUnits' | 'locations') =>
    new Set((await db.selectFrom(table).select('nameKey').execute()).map(({ nameKey }) => nameKey));
  return {
    people,
    departmentKeys: await keysOf('orgUnits'),
    locationKeys: await keysOf('locations'),
  };
}
