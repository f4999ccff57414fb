import { sql } from 'kysely';
import type { Context } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { scimId, userType } from '../scim/schema.ts';
import { readParts } from '../scim/values.ts';
import { reflect } from './mappings.ts';

/** People as users, with those whom the provider has deleted. */
export async function loadUsers({ db }: Context, ids: number[]) {
  const rows = await db
    .selectFrom('people as person')
    .leftJoin('scimUsers as link', 'link.personId', 'person.id')
    .leftJoin('orgUnits as unit', 'unit.id', 'person.unitId')
    .leftJoin('locations as place', 'place.id', 'person.locationId')
    .select([
      'person.id',
      'firstName',
      'lastName',
      'person.name',
      'email',
      'employeeId',
      'jobTitle',
    ])
    .select(['managerId', 'person.timeZone', 'language', 'person.status', 'person.createdAt'])
    .select(['unit.name as department', 'place.name as location', 'city', 'state', 'country'])
    .select(['resource', 'snapshot', 'provided', 'awaitedManager', 'link.updatedAt'])
    .select(sql<boolean>`link.deleted_at is not null`.as('isDeleted'))
    .where(isAnyOf('person.id', ids))
    .where('person.erasedAt', 'is', null)
    .orderBy('person.id')
    .execute();

  return rows.map(({ resource: sent, snapshot, provided, ...row }) => {
    const person = { ...row, manager: row.managerId ? scimId(userType, row.managerId) : null };
    const base = sent ?? { userName: row.email ?? row.employeeId ?? '' };
    const user = { ...reflect(base, snapshot ?? {}, person), active: row.status !== 'left' };
    return {
      ...person,
      isLinked: sent !== null,
      provided: provided ?? [],
      resource: readParts(userType.attributes, user),
    };
  });
}

export type User = Awaited<ReturnType<typeof loadUsers>>[number];
