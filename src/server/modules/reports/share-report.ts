import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/reports.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { findGroup } from '#modules/groups/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { actorName, searchColleagues } from '#modules/people/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import type { NotificationKind } from '#platform/module.ts';
import { invalidField } from '#platform/problem.ts';
import { paths } from '#rules/paths.ts';
import type { ReportDataset } from '#rules/reports.ts';
import { openAsReader } from './open-as-reader.ts';
import { mayReportOn } from './policy.ts';
import { findShares } from './read-reports.ts';
import { findOwnReport, takeVersion } from './save-report.ts';

export const reportShared: NotificationKind<{ id: number; name: string; title: string }> = {
  key: 'reportShared',
  mail: 'daily',
  feature: 'reports',
  stillHolds: async (ctx, personId, { id }) => Boolean(await openAsReader(ctx, personId, id)),
};

/** A subquery for those with whom a report is shared, and who could run it. */
export const readersOf = (id: number, dataset: ReportDataset) => sql`(
  select id from people person where ${mayReportOn(dataset)} and id in (
    select person_id from report_people where report_id = ${id}
    union all
    select person_id from report_groups join group_memberships using (group_id) where report_id = ${id} and ended_at is null
  )
)`;

const isCandidate = ({ actor }: UserContext, dataset: ReportDataset) =>
  sql<boolean>`(person.id <> ${actor.id} and ${mayReportOn(dataset)})`;

export async function listReportReaders(
  ctx: UserContext,
  { id, ...search }: CheckedInput<typeof contract.listReportReaders>,
) {
  return searchColleagues(ctx, isCandidate(ctx, (await findOwnReport(ctx, id)).dataset), search);
}

const without = (ids: number[], earlier: { id: number }[]) =>
  [...new Set(ids)].filter((id) => !earlier.some((item) => item.id === id));

export function shareReport(
  outer: UserContext,
  { id, version, personIds, groupIds }: CheckedInput<typeof contract.shareReport>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const { name: title, dataset } = await takeVersion(ctx, id, version);
    // Only newcomers are checked, so that one reader who has since left does not block every change.
    const before = await findShares(ctx, id);
    for (const groupId of without(groupIds, before.groups)) await findGroup(ctx, groupId, 'share');
    const addedIds = without(personIds, before.people);
    const able = await ctx.db
      .selectFrom('people as person')
      .select('id')
      .where(isAnyOf('id', addedIds))
      .where(isCandidate(ctx, dataset))
      .execute();
    if (able.length < addedIds.length) throw invalidField('personIds', 'cannotRunReport');

    for (const [table, ids] of [
      ['reportPeople', personIds],
      ['reportGroups', groupIds],
    ] as const) {
      await ctx.db.deleteFrom(table).where('reportId', '=', id).execute();
      await sql`insert into ${sql.table(table)} select distinct ${id}::bigint, unnest(${ids}::bigint[])`.execute(
        ctx.db,
      );
    }
    await recordAudit(ctx, 'report.shared', {
      details: { reportId: id, personIds, groupIds },
      personal: { title },
    });
    await notify(ctx, reportShared, {
      key: id,
      to: readersOf(id, dataset),
      params: { id, title, name: await actorName(ctx) },
      path: paths.report(id),
    });
  });
}
