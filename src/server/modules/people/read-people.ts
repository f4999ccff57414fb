import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/people.ts';
import { locationsWithin } from '#modules/places/api.ts';
import type { Context } from '#platform/context.ts';
import { byName, namedOrNull, pageFrom } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import { matchesSearch, matchesTitle, nameKey } from '#platform/text-search.ts';
import { isInReach, permissionsOf } from './policy.ts';
import { holdsRole } from './roles/read-roles.ts';
import { unitsWithin } from './units/tree.ts';

/** `people as person`, with their `unit`, `location` and `manager`. */
export function joinPeople(ctx: Context) {
  return ctx.db
    .selectFrom('people as person')
    .leftJoin('orgUnits as unit', 'unit.id', 'person.unitId')
    .leftJoin('locations as location', 'location.id', 'person.locationId')
    .leftJoin('people as manager', 'manager.id', 'person.managerId');
}

function selectPeople(ctx: Context) {
  return joinPeople(ctx).select([
    'person.id',
    'person.name',
    'person.email',
    'person.employeeId',
    'person.jobTitle',
    'person.hireDate',
    'person.status',
    namedOrNull('unit').as('department'),
    namedOrNull('location').as('location'),
    namedOrNull('manager').as('manager'),
  ]);
}

export function listPeople(ctx: Context, input: CheckedInput<typeof contract.listPeople>) {
  const isIn = (
    table: 'orgUnits' | 'locations',
    column: string,
  ) => sql<boolean>`${sql.ref(column)} = any(array(
    select id from ${sql.table(table)} where starts_with(name_key, ${nameKey(input.q)})
  ))`;
  let query = selectPeople(ctx)
    .where(isInReach(ctx, 'MANAGE_PEOPLE'))
    .where('person.erasedAt', 'is', null);
  if (input.q)
    query = query.where((eb) =>
      eb.or([
        matchesSearch('person.search', input.q),
        isIn('orgUnits', 'person.unitId'),
        isIn('locations', 'person.locationId'),
      ]),
    );
  if (input.status) query = query.where('person.status', '=', input.status);
  if (input.unitId) query = query.where('person.unitId', 'in', unitsWithin([input.unitId]));
  if (input.locationId)
    query = query.where('person.locationId', 'in', locationsWithin(input.locationId));
  if (input.role) query = query.where(holdsRole(input.role));
  if (input.q) query = query.orderBy(matchesTitle('person.search', input.q), 'desc');
  if (input.sort === 'hireDate')
    query = query.orderBy('person.hireDate', (order) => order.desc().nullsLast());
  return pageFrom(query.orderBy(byName('person.name')).orderBy('person.id'), input);
}

export async function getProfile(ctx: Context, id: number) {
  const profile = await selectPeople(ctx)
    .select([
      'person.firstName',
      'person.lastName',
      'person.jobRoleId',
      'person.timeZone',
      'person.language',
      'person.leaveDate',
      'person.isImported',
      'person.version',
      sql<
        string[]
      >`array['member'] || array(select role_key from person_roles where person_id = person.id order by 1)`.as(
        'roles',
      ),
      permissionsOf('person.id').as('permissions'),
    ])
    .where('person.id', '=', id)
    .executeTakeFirst();
  return found(profile);
}
