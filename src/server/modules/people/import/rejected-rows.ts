import type { Context } from '#platform/context.ts';
import { writeRejectedRows } from '#platform/tabular/rejected-rows.ts';
import { withImportTable } from './inspect-file.ts';
import { findImport, reasonFor, selectRows } from './read-import.ts';

export async function rejectedRowsCsv(ctx: Context, id: number): Promise<AsyncIterable<string>> {
  const record = await findImport(ctx, id);
  const rejected = await selectRows(ctx, id).where('outcome', '=', 'rejected').execute();
  const reasons = new Map(
    rejected.map(({ row, notes }) => [
      row,
      notes.map((item) => `${item.column}: ${reasonFor(item)}`).join(' '),
    ]),
  );

  return withImportTable(ctx, record, (table) => writeRejectedRows(table, reasons));
}
