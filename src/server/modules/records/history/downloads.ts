import type { HistoryTotals } from '#contract/history-import.ts';
import type { Context } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { writeRejectedRows } from '#platform/tabular/rejected-rows.ts';
import { writeCsv } from '#platform/tabular/write-csv.ts';
import { inHours } from '#rules/credits.ts';
import { historyOutcomes } from '#rules/history-import.ts';
import { withTable } from './inspect-file.ts';
import { explain, findImport, selectCourses, selectRows } from './read-import.ts';

/** One for each rejected row. */
export async function findRejections(ctx: Context, id: number) {
  const record = await findImport(ctx, id);
  const rows = await selectRows(ctx, id).where('outcome', '=', 'rejected').execute();
  return rows.map((row) => {
    const { column, reason } = explain(record, row);
    return { row: row.row, column, reason };
  });
}

export async function rejectedRowsCsv(ctx: Context, id: number) {
  const { fileId, layout } = await findImport(ctx, id);
  const rejections = await findRejections(ctx, id);
  const reasons = new Map(
    rejections.map(({ row, column, reason }) => [row, `${column}: ${reason}`]),
  );
  return withTable(ctx, fileId, layout.encoding, (table) => writeRejectedRows(table, reasons));
}

const header = [
  'Total of',
  'Year',
  'Course id',
  'Course title',
  'Recorded as',
  'Rows read',
  'New',
  'Already recorded',
  'Repeated in the file',
  'Skipped',
  'Rejected',
  'People',
  'Hours',
];

const figures = (totals: HistoryTotals) => [
  totals.rows,
  ...historyOutcomes.map((outcome) => totals[outcome]),
  totals.people,
  inHours(totals.minutes),
];

export async function totalsCsv(ctx: Context, id: number) {
  const { summary, state } = await findImport(ctx, id);
  if (!summary || state === 'counting') throw new Problem('importNotReady');
  const courses = await selectCourses(ctx, id).execute();
  return writeCsv(header, [
    [['file', '', '', '', '', ...figures(summary)]],
    summary.years.map((totals) => ['year', totals.year, '', '', '', ...figures(totals)]),
    courses.flatMap(({ code, title, card, totals }) =>
      totals ? [['course', '', code, title, card?.name ?? '', ...figures(totals)]] : [],
    ),
  ]);
}
