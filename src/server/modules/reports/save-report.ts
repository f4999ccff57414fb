import type { CheckedInput } from '#contract/endpoint.ts';
import type { ReportDefinition } from '#contract/reports-definition.ts';
import type * as contract from '#contract/reports.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { jsonb, lock } from '#platform/db/sql.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { reportLimits } from '#rules/reports.ts';
import { planReport } from './plan-report.ts';
import { findReport } from './read-reports.ts';

async function checkRunnable(ctx: UserContext, definition: ReportDefinition): Promise<void> {
  const { columns, isSummary } = await planReport(ctx, definition);
  if (!isSummary && columns.length < definition.columns.length)
    throw invalidField('definition.columns', 'unknownItem');
}

export function createReport(
  outer: UserContext,
  { definition, ...texts }: CheckedInput<typeof contract.createReport>,
) {
  return transaction(outer, async (ctx) => {
    await checkRunnable(ctx, definition);
    const ownerId = ctx.actor.id;
    await lock(ctx.db, `reports of ${ownerId}`);
    const own = ctx.db.selectFrom('reports').select('id').where('ownerId', '=', ownerId);
    const max = reportLimits.ownReports;
    if ((await own.execute()).length >= max) throw new Problem('tooManyReports', { max });
    return ctx.db
      .insertInto('reports')
      .values({ ...texts, ownerId, definition: jsonb(definition), updatedAt: ctx.clock.now() })
      .returning('id')
      .executeTakeFirstOrThrow();
  });
}

export async function findOwnReport(ctx: UserContext, id: number) {
  const report = found(await findReport(ctx, id));
  if (!report.isOwn) throw new Problem('forbidden');
  return report;
}

/** Begins a change to one's own report, which must be the version that the caller has seen. */
export async function takeVersion(ctx: UserContext, id: number, version: number) {
  const report = await findOwnReport(ctx, id);
  const isCurrent =
    version === report.version &&
    (await ctx.db
      .updateTable('reports')
      .set({ version: version + 1 })
      .where((eb) => eb.and({ id, version }))
      .returning('id')
      .executeTakeFirst());
  if (!isCurrent) throw new Problem('editConflict');
  return report;
}

export function updateReport(
  outer: UserContext,
  { id, version, definition, ...texts }: CheckedInput<typeof contract.updateReport>,
) {
  return transaction(outer, async (ctx) => {
    await takeVersion(ctx, id, version);
    await checkRunnable(ctx, definition);
    await ctx.db
      .updateTable('reports')
      .set({ ...texts, definition: jsonb(definition), updatedAt: ctx.clock.now() })
      .where('id', '=', id)
      .execute();
    return { id };
  });
}

export function deleteReport(outer: UserContext, { id }: { id: number }): Promise<void> {
  return transaction(outer, async (ctx) => {
    const { name } = await findOwnReport(ctx, id);
    await ctx.db.deleteFrom('reports').where('id', '=', id).execute();
    await recordAudit(ctx, 'report.deleted', {
      details: { reportId: id },
      personal: { title: name },
    });
  });
}
