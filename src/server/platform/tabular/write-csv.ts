import { stringify } from 'csv-stringify/sync';

export type CsvRow = readonly (string | number | null)[];

/** CSV text, a batch of rows at a time. Text that a spreadsheet would run as a formula is kept as text. */
export async function* writeCsv(
  header: CsvRow,
  batches: AsyncIterable<CsvRow[]> | Iterable<CsvRow[]>,
): AsyncGenerator<string> {
  const options = { escape_formulas: true };
  yield stringify([header], options);
  for await (const rows of batches) yield stringify(rows, options);
}
