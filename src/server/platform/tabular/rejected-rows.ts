import type { Table } from './read-table.ts';
import { writeCsv, type CsvRow } from './write-csv.ts';

/** The rejected rows as they were written, after two columns that say where each was and what is wrong. */
export async function writeRejectedRows(table: Table, reasonsByRow: Map<number | null, string>) {
  const rows: CsvRow[] = [];
  for await (const { number, cells } of table.rows()) {
    if (rows.length === reasonsByRow.size) break;
    const reason = reasonsByRow.get(number);
    if (reason) rows.push([number, reason, ...cells]);
  }
  return writeCsv(['Rejected row', 'Reason for rejection', ...table.columns], [rows]);
}
