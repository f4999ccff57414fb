import { sql } from 'kysely';
import { xlsxType, type CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/reports.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { notify } from '#modules/notifications/api.ts';
import { isFeatureEnabled } from '#modules/org/api.ts';
import { inBatches } from '#platform/batches.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import type { Enclosure, Job, NotificationKind } from '#platform/module.ts';
import { paths } from '#rules/paths.ts';
import { reportLimits } from '#rules/reports.ts';
import { findCalendar } from './calendar.ts';
import { recordExport } from './download-report.ts';
import { readAll } from './execute.ts';
import { openAsReader } from './open-as-reader.ts';
import { nextRun } from './periods.ts';
import { planReport } from './plan-report.ts';
import { takeVersion } from './save-report.ts';
import { readersOf } from './share-report.ts';
import { asCsv, asXlsx, describe, fileNameOf } from './sheets.ts';

/** Mail servers commonly refuse more than 10 MB, and encoding adds a third. */
const mostMailedBytes = 7_000_000;

export function scheduleReport(
  outer: UserContext,
  { id, version, schedule }: CheckedInput<typeof contract.scheduleReport>,
): Promise<void> {
  return transaction(outer, async (ctx) => {
    const { name } = await takeVersion(ctx, id, version);
    const { yearStart } = await findCalendar(ctx);
    await ctx.db
      .updateTable('reports')
      .set({
        schedule: schedule && jsonb(schedule),
        nextRunAt: schedule && nextRun(schedule, ctx.clock.now(), yearStart),
      })
      .where('id', '=', id)
      .execute();
    await recordAudit(ctx, schedule ? 'report.scheduled' : 'report.unscheduled', {
      details: { reportId: id, ...schedule },
      personal: { title: name },
    });
  });
}

/** The file is made as the mail leaves, with the rights that its reader has then, and is never stored. */
async function enclose(outer: Context, personId: number, id: number): Promise<Enclosure> {
  const opened = await openAsReader(outer, personId, id);
  if (!opened?.report.schedule) return { remark: 'mail.notEnclosed' };
  const { ctx, report } = opened;
  const { format } = opened.report.schedule;
  const plan = await planReport(ctx, report.definition);
  const rows = await readAll(ctx, plan.query({ limit: reportLimits.mailedRows + 1, offset: 0 }));
  const tooLarge = { remark: 'kinds.reportDue.tooLarge' };
  if (rows.length > reportLimits.mailedRows) return tooLarge;

  const sheet = { ...report, plan, batches: inBatches(rows, 1000) };
  const content =
    format === 'csv'
      ? Buffer.from(`\uFEFF${(await Array.fromAsync(asCsv(sheet))).join('')}`)
      : Buffer.concat(await Array.fromAsync(asXlsx(sheet, await describe(ctx, sheet))));
  if (content.length > mostMailedBytes) return tooLarge;
  await recordExport(ctx, 'report.mailed', report, plan, format);
  const contentType = format === 'csv' ? 'text/csv; charset=utf-8' : xlsxType;
  return {
    remark: 'kinds.reportDue.enclosed',
    file: { filename: fileNameOf(sheet, format), contentType, content },
  };
}

export const reportDue: NotificationKind<{ id: number; title: string }> = {
  key: 'reportDue',
  mail: 'immediate',
  feature: 'reports',
  stillHolds: async (ctx, personId, { id }) =>
    Boolean((await openAsReader(ctx, personId, id))?.report.nextRunAt),
  enclose: (ctx, personId, { id }) => enclose(ctx, personId, id),
};

/** The notices and the move to the next time commit together, so nothing goes twice, and an outage of any length ends in one mail. */
function sendNext(outer: Context): Promise<boolean> {
  return transaction(outer, async (ctx) => {
    const now = ctx.clock.now();
    const report = await ctx.db
      .selectFrom('reports')
      .selectAll()
      .select(
        sql<boolean>`(select status <> 'left' from people where id = owner_id)`.as('hasOwner'),
      )
      .where('nextRunAt', '<=', now)
      .orderBy('nextRunAt')
      .limit(1)
      .forUpdate()
      .skipLocked()
      .executeTakeFirst();
    if (!report?.schedule) return false;

    const { id, name, ownerId, definition, schedule, nextRunAt } = report;
    await ctx.db
      .updateTable('reports')
      .set({ nextRunAt: nextRun(schedule, now, (await findCalendar(ctx)).yearStart) })
      .where('id', '=', id)
      .execute();
    if (report.hasOwner && (await isFeatureEnabled(ctx, 'reports')))
      await notify(ctx, reportDue, {
        key: `${id} ${nextRunAt?.toISOString()}`,
        to: schedule.isForReaders
          ? sql`(select ${ownerId}::bigint union all ${readersOf(id, definition.dataset)})`
          : [ownerId],
        includesActor: true,
        params: { id, title: name },
        path: paths.report(id),
      });
    return true;
  });
}

export const sendDueReports: Job<undefined> = {
  name: 'reports.send-due',
  schedule: '*/5 * * * *',
  async run(ctx) {
    while (await sendNext(ctx));
  },
};
