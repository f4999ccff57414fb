import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/reports.ts';
import type { UserContext } from '#platform/context.ts';
import { byName, contains, pageFrom } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import type { ReportDataset } from '#rules/reports.ts';
import { findOpenDatasets, isSharedWith } from './policy.ts';

const dataset = sql<ReportDataset>`report.definition ->> 'dataset'`;

/** One's own, and those shared ones that one could run. */
function selectReports({ db, actor }: UserContext, open: ReportDataset[]) {
  const isOwn = sql<boolean>`report.owner_id = ${actor.id}`;
  return db
    .selectFrom('reports as report')
    .innerJoin('people as owner', 'owner.id', 'report.ownerId')
    .select(['report.id', 'report.name', 'report.description', 'report.updatedAt'])
    .select([
      dataset.as('dataset'),
      isOwn.as('isOwn'),
      sql<{
        id: number;
        name: string;
      }>`json_build_object('id', owner.id, 'name', owner.name)`.as('owner'),
      sql<boolean>`report.id in (select report_id from report_people union all select report_id from report_groups)`.as(
        'isShared',
      ),
      sql<Date | null>`case when owner.status <> 'left' and (${isOwn} or schedule -> 'isForReaders' = 'true') then next_run_at end`.as(
        'nextRunAt',
      ),
    ])
    .where(
      sql<boolean>`(${isOwn} or (${isSharedWith(actor.id)} and ${dataset} = any(${open}::text[])))`,
    );
}

export async function listReports(
  ctx: UserContext,
  { q, whose, ...paging }: CheckedInput<typeof contract.listReports>,
) {
  let query = selectReports(ctx, await findOpenDatasets(ctx)).where(contains('report.name', q));
  if (whose) query = query.where('ownerId', whose === 'own' ? '=' : '<>', ctx.actor.id);
  return pageFrom(query.orderBy(byName('report.name')).orderBy('report.id'), paging);
}

export const findReport = async (ctx: UserContext, id: number) =>
  selectReports(ctx, await findOpenDatasets(ctx))
    .select(['report.definition', 'report.version', 'report.schedule'])
    .where('report.id', '=', id)
    .executeTakeFirst();

export async function findShares({ db }: UserContext, id: number) {
  const people = db.selectFrom('reportPeople').innerJoin('people', 'people.id', 'personId');
  const groups = db.selectFrom('reportGroups').innerJoin('groups', 'groups.id', 'groupId');
  return {
    people: await people
      .select(['id', 'name'])
      .where('reportId', '=', id)
      .orderBy(byName('name'))
      .execute(),
    groups: await groups
      .select(['id', 'name'])
      .where('reportId', '=', id)
      .where('deletedAt', 'is', null)
      .orderBy(byName('name'))
      .execute(),
  };
}

export async function getReport(ctx: UserContext, { id }: { id: number }) {
  const report = found(await findReport(ctx, id));
  return report.isOwn
    ? { ...report, ...(await findShares(ctx, id)) }
    : { ...report, schedule: null, people: [], groups: [] };
}
