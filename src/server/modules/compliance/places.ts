import { sql, type RawBuilder } from 'kysely';
import type { ComplianceFilters } from '#contract/compliance.ts';
import { unitsKnownAt } from '#modules/people/api.ts';
import type { UserContext } from '#platform/context.ts';
import { matchesSearch } from '#platform/text-search.ts';
import { isDirectly } from '#rules/compliance.ts';
import { isKnownGroup } from './policy.ts';
import type { View } from './view.ts';

/** Of the facts in effect, the last one recorded holds. The greatest pair finds it with no sorting. */
const latest = (value: RawBuilder<unknown>, condition: RawBuilder<unknown>) =>
  sql`(max(array[id, ${value}]) filter (where ${condition}))[2]`;

const isKnown = ({ day, knownAt }: View) =>
  sql`effective_on <= ${day} and recorded_at <= ${knownAt}`;

/**
 * A subquery for the people who were employed on the day, with their `unit_id`, `manager_id` and `is_on_leave`.
 *
 * `asked_at` is when to read their duties and groups. Someone whose hiring was recorded after the day had none yet,
 * so they are held to what they had been given a day after it was recorded.
 */
export function placesOn(view: View, isWanted: RawBuilder<unknown>) {
  const { moment } = view;
  const status = sql`case status when 'active' then 1 when 'on_leave' then 2 else 0 end`;
  const askedAt =
    view.knownAt > moment
      ? sql`case when ${latest(status, sql`fact = 'status' and recorded_at <= ${moment}`)} > 0 then ${moment}::timestamptz
          else min(recorded_at) filter (where status <> 'left' and recorded_at > ${moment}) + interval '1 day' end`
      : sql`${moment}::timestamptz`;
  return sql`(
    select person_id, ${askedAt} as asked_at, ${latest(status, sql`fact = 'status'`)} = 2 as is_on_leave,
      ${latest(sql`value_id`, sql`fact = 'unit'`)} as unit_id, ${latest(sql`value_id`, sql`fact = 'manager'`)} as manager_id
    from person_facts where fact in ('status', 'unit', 'manager') and ${isKnown(view)} and ${isWanted}
    group by person_id having ${latest(status, sql`fact = 'status'`)} > 0
  )`;
}

/** A subquery for each `id` and the `parent_id` to whom they reported. */
export const reportingLines = (view: View) => sql`(
  select person_id as id, (max(array[id, value_id]))[2] as parent_id from person_facts
  where fact = 'manager' and ${isKnown(view)} group by person_id
)`;

/** A subquery for the ids below one in a tree, at any depth, and for that one too. */
const within = (tree: RawBuilder<unknown>, id: number) => sql`(
  with recursive tree as materialized ${tree}, within (id) as (
    select ${id}::bigint union select tree.id from tree join within on tree.parent_id = within.id
  )
  select id from within
)`;

/** As `reportingLines`, with a row for each manager whom someone has ever had. */
const everyLine = sql`(select person_id as id, value_id as parent_id from person_facts where fact = 'manager')`;

/** By the name of the time or of today, since the reader may know only one of them. */
const namedLike = ({ knownAt }: View, q: string) => sql`(
  select id from people where ${matchesSearch('search', q)}
  union select person_id from (
    select distinct on (person_id) person_id, search from former_person_names where known_until > ${knownAt} order by person_id, id
  ) former where ${matchesSearch('search', q)}
)`;

/** Whether a row of `group_memberships` was the person's at the `asked_at` of a table. */
export const wasMemberIn = (
  table: string,
) => sql`group_memberships.person_id = ${sql.ref(`${table}.personId`)}
  and joined_at <= ${sql.ref(`${table}.askedAt`)} and coalesce(ended_at > ${sql.ref(`${table}.askedAt`)}, true)`;

/** Whether a row of `placesOn`, as `place`, passes the filters that are about people. */
export function isChosen(ctx: UserContext, view: View, filters: Partial<ComplianceFilters>) {
  const { unitId, managerId, groupId, q } = filters;
  const conditions = [sql`true`];
  const memberships = sql`select from group_memberships where ${wasMemberIn('place')}
    and group_id in (select id from groups where ${isKnownGroup(ctx)})`;

  if (isDirectly(filters, 'unit'))
    conditions.push(sql`coalesce(place.unit_id, 0) = ${unitId ?? 0}`);
  else if (unitId)
    conditions.push(sql`place.unit_id in ${within(unitsKnownAt(view.moment), unitId)}`);

  if (isDirectly(filters, 'manager'))
    conditions.push(sql`coalesce(place.manager_id, 0) = ${managerId ?? 0}`);
  else if (managerId)
    conditions.push(sql`place.manager_id in ${within(reportingLines(view), managerId)}`);

  if (groupId) conditions.push(sql`exists (${memberships} and group_id = ${groupId})`);
  else if (isDirectly(filters, 'group')) conditions.push(sql`not exists (${memberships})`);

  if (q) conditions.push(sql`place.person_id in ${namedLike(view, q)}`);
  return sql.join(conditions, sql` and `);
}

/** Conditions on `people` that are quick to try. Everyone whom `isChosen` passes meets them, and so do some who have moved. */
export function mightBeChosen(
  view: View,
  { unitId, managerId, groupId, q }: Partial<ComplianceFilters>,
) {
  const conditions: RawBuilder<unknown>[] = [];
  if (unitId)
    conditions.push(sql`id in (
      select person_id from person_facts where fact = 'unit' and value_id = any(array${within(unitsKnownAt(view.moment), unitId)})
    )`);
  if (managerId) conditions.push(sql`id in ${within(everyLine, managerId)}`);
  if (groupId)
    conditions.push(sql`id in (
      select person_id from group_memberships where group_id = ${groupId} and ended_at is null
      union all select person_id from group_memberships where group_id = ${groupId} and ended_at is not null
    )`);
  if (q) conditions.push(sql`id in ${namedLike(view, q)}`);
  return conditions;
}
