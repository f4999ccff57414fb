import { sql, type RawBuilder } from 'kysely';
import { isFeatureOpen } from '#modules/appearance/api.ts';
import { groupsOwnedBy } from '#modules/groups/api.ts';
import { isInReach, permissionsOf, teamOf } from '#modules/people/api.ts';
import { can, type UserContext } from '#platform/context.ts';
import { idsFrom } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';
import type { Feature } from '#rules/features.ts';
import { unitPermissions } from '#rules/permissions.ts';
import { datasetAccess, reportDatasets, type ReportDataset } from '#rules/reports.ts';

/** Which rows of `people as person` may report on a dataset. */
export function mayReportOn(dataset: ReportDataset) {
  const leaders =
    dataset === 'applications'
      ? sql`select person_id from opportunity_owners`
      : sql`select person_id from group_memberships where role = 'owner' and ended_at is null`;
  const needed = sql`${[...datasetAccess[dataset]]}::text[]`;
  // Few have a role or a team, and working out everyone's permissions is slow.
  const mayHoldOne = sql`(exists (select from role_permissions where role_key = 'member' and permission = any(${needed})) or person.id in (
    select person_id from person_roles union select manager_id from people union select manager_id from secondary_managers
  ))`;
  return sql<boolean>`(person.status <> 'left' and (
    case when ${mayHoldOne} then ${permissionsOf('person.id')}::text[] && ${needed} else false end
    or exists (select from (${leaders}) as leading_one where person_id = person.id)
  ))`;
}

const featuresOf: Record<ReportDataset, Feature[]> = {
  people: ['core'],
  learning: ['core'],
  assignments: ['assignments'],
  skills: ['core'],
  applications: ['vacancies', 'projects'],
};

async function isOpen(ctx: UserContext, dataset: ReportDataset): Promise<boolean> {
  let isOn = false;
  for (const feature of featuresOf[dataset]) isOn ||= await isFeatureOpen(ctx, feature);
  if (!isOn) return false;
  if (datasetAccess[dataset].some((permission) => can(ctx, permission))) return true;
  const actor = ctx.db.selectFrom('people as person').select('id').where('id', '=', ctx.actor.id);
  return (await actor.where(mayReportOn(dataset)).executeTakeFirst()) !== undefined;
}

export async function findOpenDatasets(ctx: UserContext): Promise<ReportDataset[]> {
  const open: ReportDataset[] = [];
  for (const dataset of reportDatasets) if (await isOpen(ctx, dataset)) open.push(dataset);
  return open;
}

export async function refuseClosed(ctx: UserContext, dataset: ReportDataset): Promise<void> {
  if (!(await isOpen(ctx, dataset))) throw new Problem('reportDataClosed');
}

export const isAnalyst = (ctx: UserContext) => can(ctx, 'MANAGE_ANALYTICS');

// The rest are conditions on a column that holds a person's id. Each is a constant where it can be, so that the planner drops it.

type Condition = RawBuilder<boolean>;
const [always, never] = [sql<boolean>`true`, sql<boolean>`false`];

export const isInTeam = (ctx: UserContext, column: string): Condition =>
  can(ctx, 'LEAD_TEAM')
    ? sql`${sql.ref(column)} in (select id from people where status <> 'left' and id in ${teamOf(ctx.actor.id, 'all')})`
    : never;

export const isInOwnGroup = (ctx: UserContext, column: string): Condition =>
  sql`${sql.ref(column)} in (select person_id from group_memberships where ended_at is null and group_id in ${groupsOwnedBy(ctx.actor.id)})`;

/** Whether the actor holds a permission over the person: everywhere, or through a role that is limited to their unit. */
export function isAdministered(
  ctx: UserContext,
  permission: keyof typeof unitPermissions,
  column: string,
): Condition {
  if (can(ctx, permission)) return always;
  if (!can(ctx, unitPermissions[permission])) return never;
  return sql`${sql.ref(column)} in (select id from people member where ${isInReach(ctx, permission, 'member.unitId')})`;
}

export const isAnalysed = (ctx: UserContext, column: string) =>
  isAdministered(ctx, 'MANAGE_ANALYTICS', column);

/** Which rows of `people as person` the actor analyses, manages or leads in a group. */
export const isOwnPerson = (ctx: UserContext): Condition =>
  sql`(${isAnalysed(ctx, 'person.id')} or ${isInTeam(ctx, 'person.id')} or ${isInOwnGroup(ctx, 'person.id')})`;

/** The `people as person` who meet a condition. Given their ids, the planner knows whether to look each up, and can share out a scan. */
export const findPeopleWho = ({ db }: UserContext, condition: RawBuilder<unknown>) =>
  idsFrom(db, sql`select id from people person where ${condition}`);

/** Whether the actor may see more of a person's employment than any colleague does. Anyone can start a group, so leading one is not enough. */
export function isKnownWell(ctx: UserContext, column: string): Condition {
  if (isAnalyst(ctx) || can(ctx, 'MANAGE_RECORDS') || can(ctx, 'MANAGE_PEOPLE')) return always;
  return sql`(${isInTeam(ctx, column)} or ${isAnalysed(ctx, column)} or ${isAdministered(ctx, 'MANAGE_PEOPLE', column)})`;
}

/** Which rows of `groups` the actor may know the members of. */
export const isKnownGroup = (ctx: UserContext): Condition => sql`(groups.deleted_at is null and (
  ${can(ctx, 'MANAGE_GROUPS')} or groups.access = 'open'
  or groups.id in (select group_id from group_memberships where person_id = ${ctx.actor.id} and ended_at is null)
))`;

/** Which rows of `reports as report` are shared with someone. */
export const isSharedWith = (personId: number): Condition => sql`report.id in (
  select report_id from report_people where person_id = ${personId}
  union all
  select report_id from report_groups join group_memberships using (group_id) where person_id = ${personId} and ended_at is null
)`;
