import { sql } from 'kysely';
import type { Context } from '#platform/context.ts';
import {
  booleanColumn,
  exactColumn,
  filterSql,
  idColumn,
  instantColumn,
  keyColumn,
  textColumn,
  withLookUp,
  type Column,
} from '../scim/filter-sql.ts';
import { enterprise, ownId, userType } from '../scim/schema.ts';
import { idsOnPage, type Search } from '../scim/store.ts';

/** A subquery for whoever goes by a user name. Until a provider gives them one, it is their address, or else their employee id. */
export const holdersOfUserName = (name: string) => sql<number>`(
  select person_id from scim_users where user_name_key = ${name.toLowerCase()} and deleted_at is null
  union all
  select id from people
  where (email = ${name.toLowerCase()} or (email is null and lower(employee_id) = lower(${name})))
    and not exists (select from scim_users where person_id = people.id)
)`;

const columns = new Map<string, Column>(
  Object.entries({
    id: idColumn(userType, sql`person.id`),
    username: withLookUp(
      (value) => sql`person.id = any(array${holdersOfUserName(value)})`,
      textColumn(sql`coalesce(link.user_name_key, person.email, person.employee_id)`),
    ),
    externalid: withLookUp(
      (value) => sql`person.id = any(array(
        select person_id from scim_users where lower(external_id) = lower(${value}) and external_id = ${value}
      ))`,
      exactColumn(sql`link.external_id`),
    ),
    // A person has one address, which is the work one.
    'emails.value': keyColumn(sql`person.email`),
    'emails.type': keyColumn(sql`case when person.email is not null then 'work' end`),
    'emails.primary': booleanColumn(sql`person.email is not null`),
    active: booleanColumn(sql`person.status <> 'left'`),
    'name.givenname': textColumn(sql`person.first_name`),
    'name.familyname': textColumn(sql`person.last_name`),
    displayname: textColumn(sql`case
      when (link.snapshot ->> 'name')::jsonb = jsonb_build_object('firstName', person.first_name, 'lastName', person.last_name)
      then link.resource ->> 'displayName' else person.name
    end`),
    title: textColumn(sql`person.job_title`),
    employeenumber: withLookUp(
      (value) => sql`lower(person.employee_id) = lower(${value})`,
      textColumn(sql`person.employee_id`),
    ),
    department: textColumn(sql`select name from org_units where id = person.unit_id`),
    'manager.value': withLookUp(
      (value) => {
        const id = ownId(userType, value);
        return id
          ? sql`person.manager_id = ${id}`
          : sql`link.resource -> ${enterprise}::text #>> '{manager,value}' = ${value}`;
      },
      idColumn(userType, sql`person.manager_id`),
    ),
    'meta.created': instantColumn(sql`person.created_at`),
    // It is not known when the others last changed, so a provider that asks what is new gets them all.
    'meta.lastmodified': instantColumn(sql`coalesce(link.updated_at, 'infinity')`),
  }),
);

export function searchUsers({ db }: Context, { filter, ...page }: Search) {
  const rows = sql`
    select person.id from people person left join scim_users link on link.person_id = person.id
    where link.deleted_at is null and person.erased_at is null and ${filter ? filterSql(userType, columns, filter) : sql`true`}
  `;
  return idsOnPage(db, rows, page);
}
