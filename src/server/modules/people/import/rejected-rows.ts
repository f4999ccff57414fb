import type { Context } from '#platform/context.ts';
import { writeCsv, type CsvRow } from '#platform/tabular/write-csv.ts';
import { withImportTable } from './inspect-file.ts';
import { findImport, reasonFor, selectRows } from './read-import.ts';

/** The rejected rows as they were written, after two columns that say where each was and what is wrong. */
export async function rejectedRowsCsv(ctx: Context, id: number): Promise<AsyncIterable<string>> {
  const record = await findImport(ctx, id);
  const rejected = await selectRows(ctx, id).where('outcome', '=', 'rejected').execute();
  const reasons = new Map(
    rejected.map(({ row, notes }) => [
      row,
      notes.map((item) => `${item.column}: ${reasonFor(item)}`).join(' '),
    ]),
  );

  return withImportTable(ctx, record, async (table) => {
    const rows: CsvRow[] = [];
    for await (const { number, cells } of table.rows()) {
      const reason = reasons.get(number);
      if (reason) rows.push([number, reason, ...cells]);
    }
    return writeCsv(['Rejected row', 'Reason for rejection', ...table.columns], [rows]);
  });
}
