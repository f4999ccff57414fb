import { recordAudit } from '#modules/audit/api.ts';
import type { UserContext } from '#platform/context.ts';
import type { Exchange } from '#platform/http/exchange.ts';
import { found } from '#platform/problem.ts';
import type { ReportFormat } from '#rules/reports.ts';
import { readInBatches } from './execute.ts';
import { planReport, type ReportPlan } from './plan-report.ts';
import { findReport } from './read-reports.ts';
import { asCsv, asXlsx, describe, fileNameOf } from './sheets.ts';

/** With the columns and filters, since the report can be changed afterwards. A filter's values can name someone. */
export const recordExport = (
  ctx: UserContext,
  action: 'report.exported' | 'report.mailed',
  { id, name, definition }: NonNullable<Awaited<ReturnType<typeof findReport>>>,
  { columns }: ReportPlan,
  format: ReportFormat,
) =>
  recordAudit(ctx, action, {
    details: {
      reportId: id,
      dataset: definition.dataset,
      columns: columns.map(({ key }) => key),
      format,
    },
    personal: { title: name, filters: JSON.stringify(definition.filters) },
  });

async function begin(ctx: UserContext, id: number, format: ReportFormat, exchange: Exchange) {
  const gone = exchange.whenGone();
  const report = found(await findReport(ctx, id));
  const plan = await planReport(ctx, report.definition);
  const terms = await describe(ctx, { ...report, plan });
  const batches = await readInBatches(ctx, plan.query(), gone);
  await recordExport(ctx, 'report.exported', report, plan, format);
  const sheet = { ...report, plan, batches };
  return { sheet, terms, fileName: fileNameOf(sheet, format) };
}

export async function downloadReportCsv(
  ctx: UserContext,
  { id }: { id: number },
  exchange: Exchange,
) {
  const { sheet, fileName } = await begin(ctx, id, 'csv', exchange);
  return { fileName, content: asCsv(sheet) };
}

export async function downloadReportXlsx(
  ctx: UserContext,
  { id }: { id: number },
  exchange: Exchange,
) {
  const { sheet, terms, fileName } = await begin(ctx, id, 'xlsx', exchange);
  return { fileName, content: asXlsx(sheet, terms) };
}
