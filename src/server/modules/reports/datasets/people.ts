import { sql } from 'kysely';
import { reportsOf, unitsWithin } from '#modules/people/api.ts';
import { locationsWithin } from '#modules/places/api.ts';
import { can, type UserContext } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import type { FieldType, FieldVisibility } from '#rules/custom-fields.ts';
import type { FieldOf } from '#rules/reports.ts';
import { isAdministered, isAnalysed, isKnownGroup, isKnownWell, isOwnPerson } from '../policy.ts';
import type { FieldSql, SourceOf } from './field.ts';

export const byPersonName = [sql`person.name collate "und-x-icu"`, sql`person.id`];

export const peopleSource: SourceOf<'people'> = async (ctx) => ({
  from: sql`people person`,
  isVisible: sql`(${isAdministered(ctx, 'MANAGE_PEOPLE', 'person.id')} or ${isOwnPerson(ctx)})`,
  fields: {},
  order: byPersonName,
});

/** The planner drops each of these that a report does not use. */
export const personJoins = sql`
  left join org_units unit on unit.id = person.unit_id
  left join locations location on location.id = person.location_id
  left join job_roles job_role on job_role.id = person.job_role_id
  left join people manager on manager.id = person.manager_id
`;

export function personFields(ctx: UserContext): Record<FieldOf<'people'>, FieldSql> {
  const guarded = (column: string) => ({
    value: sql`case when ${isKnownWell(ctx, 'person.id')} then ${sql.ref(column)} end`,
  });
  return {
    person: { value: sql`person.name`, id: sql`person.id`, isNeverEmpty: true },
    employeeId: guarded('person.employeeId'),
    email: guarded('person.email'),
    jobTitle: { value: sql`person.job_title` },
    jobRole: { value: sql`job_role.title`, id: sql`person.job_role_id` },
    unit: {
      value: sql`unit.name`,
      id: sql`person.unit_id`,
      isAmong: (ids) => sql`person.unit_id in ${unitsWithin(ids)}`,
    },
    location: {
      value: sql`location.name`,
      id: sql`person.location_id`,
      isAmong: (ids) =>
        sql`person.location_id in (${sql.join(ids.map(locationsWithin), sql` union all `)})`,
    },
    manager: { value: sql`manager.name`, id: sql`person.manager_id` },
    personStatus: guarded('person.status'),
    hireDate: guarded('person.hireDate'),
    leaveDate: guarded('person.leaveDate'),
    group: {
      value: sql`null`,
      isAmong: (ids) => sql`person.id in (
        select person_id from group_memberships join groups on groups.id = group_id
        where ended_at is null and ${isAnyOf('groups.id', ids)} and ${isKnownGroup(ctx)}
      )`,
    },
    leader: { value: sql`null`, isAmong: (ids) => sql`person.id in ${reportsOf(ids, 'all')}` },
  };
}

interface CustomField {
  id: number;
  type: FieldType;
  visibility: FieldVisibility;
}

const isOpenToAnalyst = (ctx: UserContext, { visibility }: CustomField) =>
  (can(ctx, 'MANAGE_ANALYTICS') || can(ctx, 'MANAGE_UNIT_ANALYTICS')) &&
  visibility !== 'administrators';

export async function findCustomFields(ctx: UserContext) {
  const all = await ctx.db.selectFrom('customFields').selectAll().orderBy('id').execute();
  const administers = can(ctx, 'MANAGE_PEOPLE') || can(ctx, 'MANAGE_UNIT_PEOPLE');
  return all.filter((field) => administers || isOpenToAnalyst(ctx, field));
}

export function customFieldSql(ctx: UserContext, field: CustomField) {
  const table = sql.table(`custom${field.id}`);
  const isShown = sql`${isAdministered(ctx, 'MANAGE_PEOPLE', 'person.id')}
    or ${isOpenToAnalyst(ctx, field) && isAnalysed(ctx, 'person.id')}`;
  // A filter can be tried on other fields' values before the join has narrowed them, so a cast needs its guard.
  const isOfField = sql`${table}.field_id = ${field.id}`;
  const typed = {
    number: sql`case when ${isOfField} then ${table}.value::numeric end`,
    date: sql`case when ${isOfField} and ${table}.value not like '0000%' then ${table}.value::date end`,
    text: sql`${table}.value`,
    choice: sql`${table}.value`,
  }[field.type];
  return {
    value: sql`case when ${isShown} then ${typed} end`,
    join: sql`left join custom_field_values ${table} on ${table}.person_id = person.id and ${isOfField}`,
  };
}
