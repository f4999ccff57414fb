import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { limits } from '#rules/limits.ts';
import { Problem } from '../problem.ts';
import { openZip, startsLikeZip, type ByteSource } from '../zip.ts';
import type { Row, Sheet } from './sheet.ts';
import { textSheets } from './text-sheets.ts';
import { xlsxSheets } from './xlsx-sheets.ts';

export interface Table extends Omit<Sheet, 'rows'> {
  headerRow: number;
  /** The column names. An unnamed column has an empty one. */
  columns: string[];
  /** The first few rows. */
  sample: Row[];
  /**
   * The rows below the header, without blank ones and repeats of the header. A row keeps the cells it was
   * written with, so it can be shorter or longer than `columns`.
   */
  rows(onProgress?: (share: number) => void): AsyncIterable<Row>;
}

export interface TableOptions {
  /** Whether a cell is a column name that the caller knows. It tells the header from the titles above it. */
  isKnownColumn: (name: string) => boolean;
  /** Overrides the detected encoding of a text file. */
  encoding?: string;
}

const rowsSearched = 50;
const oldOfficeSignature = 'd0cf11e0';

export async function fileSource(path: string): Promise<ByteSource> {
  return { size: (await stat(path)).size, read: () => createReadStream(path) };
}

export async function firstBytes(source: ByteSource): Promise<Buffer> {
  for await (const chunk of source.read()) return chunk;
  return Buffer.alloc(0);
}

/** Lends the table in a CSV, TSV or xlsx file. The kind is told by the content, not by the name. */
export const readTable = <T>(
  path: string,
  options: TableOptions,
  use: (table: Table) => Promise<T>,
): Promise<T> => withSheets(path, options, async (sheets) => use(await bestTable(sheets, options)));

/** As `readTable`, with a table for each sheet of a workbook that is not empty. */
export const readTables = <T>(
  path: string,
  options: TableOptions,
  use: (tables: Table[]) => Promise<T>,
): Promise<T> =>
  withSheets(path, options, async (sheets) => {
    if (sheets[0]?.format !== 'xlsx') return use([await bestTable(sheets, options)]);
    const tables = [];
    for (const sheet of sheets) {
      try {
        tables.push(await bestTable([sheet], options));
      } catch (error) {
        if (!(error instanceof Problem && error.code === 'fileEmpty')) throw error;
      }
    }
    if (tables.length === 0) throw new Problem('fileEmpty');
    return use(tables);
  });

async function withSheets<T>(
  path: string,
  { encoding }: TableOptions,
  use: (sheets: Sheet[]) => Promise<T>,
): Promise<T> {
  const source = await fileSource(path);
  const head = await firstBytes(source);
  if (head.toString('hex', 0, 4) === oldOfficeSignature) throw new Problem('fileOldExcel');
  if (!startsLikeZip(head)) return use(await textSheets(source, head, encoding));

  const zip = await openZip(path);
  try {
    return await use(await xlsxSheets(zip));
  } finally {
    zip.close();
  }
}

/** The table in CSV or TSV text, such as an entry of a zip. */
export async function readTextTable(source: ByteSource, options: TableOptions): Promise<Table> {
  return bestTable(await textSheets(source, await firstBytes(source), options.encoding), options);
}

/** Of all the sheets or separators, and all their first rows, takes the one that looks most like a header. */
async function bestTable(sheets: Sheet[], { isKnownColumn }: TableOptions): Promise<Table> {
  const candidates = [];
  let firstError: unknown;

  for (const sheet of sheets) {
    const top: Row[] = [];
    try {
      for await (const row of sheet.rows()) {
        if (!isFiller(row) && top.push(row) === rowsSearched) break;
      }
    } catch (error) {
      // The wrong separator can make a good file look broken. A real fault is met again when the rows are read.
      firstError ??= error;
    }
    const width = Math.max(0, ...top.map(filledCells));
    for (const [index, header] of top.entries()) {
      const known = new Set(header.cells.filter(isKnownColumn)).size;
      // A title or a note is much narrower than the table below it.
      const isWide = filledCells(header) > width / 2;
      candidates.push({
        sheet,
        header,
        below: top.slice(index + 1),
        known: isWide || known > 1 ? known : 0,
        width: isWide ? width : 0,
      });
    }
  }

  const [best] = candidates.toSorted((a, b) => b.known - a.known || b.width - a.width);
  if (firstError instanceof Error && !best?.known) throw firstError;
  if (!best) throw new Problem('fileEmpty');

  const { sheet, header, below } = best;
  const width = Math.max(
    ...[header, ...below.slice(0, 1)].map((row) =>
      row === header || sheet.format === 'xlsx' ? row.cells.length : 0,
    ),
  );
  const columns = Array.from({ length: width }, (_, index) =>
    (header.cells[index] ?? '').replaceAll(/\s+/g, ' '),
  );
  return {
    ...sheet,
    headerRow: header.number,
    columns,
    sample: below,
    rows: (onProgress) => rowsBelow(sheet, header, onProgress),
  };
}

async function* rowsBelow(
  sheet: Sheet,
  header: Row,
  onProgress?: (share: number) => void,
): AsyncGenerator<Row> {
  let count = 0;
  for await (const row of sheet.rows(onProgress)) {
    if (row.number <= header.number || isFiller(row)) continue;
    // Reports repeat the header on each page, and so do files that were joined together.
    if (header.cells.every((name, index) => name === (row.cells[index] ?? ''))) continue;
    if (++count > limits.importRows) throw new Problem('tooManyRows', { limit: limits.importRows });
    yield row;
  }
}

const filledCells = (row: Row) => row.cells.filter((cell) => cell !== '').length;

/** Blank rows, ruled lines, and the fence around a table copied from a chat. */
const isFiller = (row: Row) =>
  row.cells.every((cell) => cell === '' || /^(```\w*|:?[-=]{3,}:?)$/.test(cell));
