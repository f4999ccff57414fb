import { createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { ReadTable } from '#contract/taxonomy.ts';
import { Problem } from '#platform/problem.ts';
import { columnKey } from '#platform/tabular/columns.ts';
import {
  fileSource,
  firstBytes,
  readTables,
  readTextTable,
  type Table,
} from '#platform/tabular/read-table.ts';
import type { Row } from '#platform/tabular/sheet.ts';
import { openZip, startsLikeZip, type ByteSource } from '#platform/zip.ts';
import { inMegabytes, limits } from '#rules/limits.ts';
import {
  emptyEsco,
  escoColumns,
  findEscoTable,
  looksLikeEsco,
  unusedEscoFile,
} from './esco/esco-tables.ts';
import {
  emptyOnet,
  findOnetTable,
  looksLikeOnet,
  onetColumns,
  usedOnetFile,
} from './onet/onet-tables.ts';
import { cellReader, hasColumns, type PublishedTable } from './published-table.ts';
import {
  isOwnColumn,
  isTotal,
  layOut,
  namesItsSubject,
  type OwnTable,
} from './spreadsheet/layout.ts';

type OnProgress = (share: number) => Promise<void>;

const publishedColumns = new Set([...escoColumns, ...onetColumns].map(columnKey));
const options = {
  isKnownColumn: (name: string) => publishedColumns.has(columnKey(name)) || isOwnColumn(name),
};

/** `folder/skills_en.csv` is `skills`. */
const baseName = (file: string) => posix.basename(file).replace(/(_[a-z]{2})?\.\w+$/i, '');
const isUnused = (file: string) =>
  unusedEscoFile.test(baseName(file)) || /^read ?me$/i.test(baseName(file));

/** More than any table of ESCO or O*NET has. */
const mostRowsUncounted = 200_000;

/** Reads a table through, keeping nothing, so that one with too many rows is refused before it has filled the memory. */
async function refuseIfTooLong(table: Table): Promise<void> {
  for await (const _ of table.rows());
}

/** Gathers the tables of ESCO, O*NET and an organisation's spreadsheets, zipped or unpacked, in any order. */
export class TaxonomyFiles {
  readonly esco = emptyEsco();
  readonly onet = emptyOnet();
  readonly own: OwnTable[] = [];
  readonly tables: ReadTable[] = [];
  readonly #seen = new Set<object>();
  /** How many tables were used, or known to be of no use. */
  #recognised = 0;

  has = (source: ReadTable['source']) => this.tables.some((table) => table.source === source);

  async add(file: string, path: string, onProgress: OnProgress): Promise<void> {
    if (isUnused(file)) return void this.tables.push({ file, source: null });
    const before = this.#recognised;
    const isRead =
      startsLikeZip(await firstBytes(await fileSource(path))) &&
      (await this.#addZip(path, onProgress));
    if (!isRead) await this.#addSheets(file, path, onProgress);
    if (this.#recognised === before) throw new Problem('taxonomyNotRecognised', { file });
  }

  /** Returns false for a spreadsheet, which is a zip too. */
  async #addZip(path: string, onProgress: OnProgress): Promise<boolean> {
    const zip = await openZip(path);
    try {
      // Zips made on a Mac hold a hidden `._` twin of each file.
      let entries = [...zip.entries].filter(
        ([file]) => /\.([ct]sv|txt|xlsx)$/i.test(file) && !baseName(file).startsWith('._'),
      );
      if (zip.entries.has('xl/workbook.xml') || entries.length === 0) return false;
      // O*NET's download has some forty tables, and several large ones that we do not use.
      const isOnet = entries.some(([file]) => baseName(file) === 'Occupation Data');
      entries = entries.filter(([file]) =>
        isOnet ? usedOnetFile.test(baseName(file)) : !isUnused(file),
      );

      const total = entries.reduce((sum, [, { size }]) => sum + size, 0);
      let done = 0;
      for (const [entry, source] of entries) {
        const file = posix.basename(entry);
        const report = (share: number) => onProgress((done + share * source.size) / total);
        if (/\.xlsx$/i.test(file))
          await withCopy(source, (copy) => this.#addSheets(file, copy, report));
        else await this.#addTable(file, file, await readTextTable(source, options), report);
        done += source.size;
      }
      return true;
    } finally {
      zip.close();
    }
  }

  #addSheets(file: string, path: string, onProgress: OnProgress): Promise<void> {
    return readTables(path, options, async (tables) => {
      for (const [index, table] of tables.entries())
        await this.#addTable(
          file,
          tables.length > 1 ? `${file}, ${table.name}` : file,
          table,
          (share) => onProgress((index + share) / tables.length),
        );
    });
  }

  /** `file` is what messages call the table. */
  async #addTable(fileName: string, file: string, table: Table, onProgress: OnProgress) {
    async function eachRow(use: (row: Row) => void) {
      let share = 0;
      let count = 0;
      for await (const row of table.rows((read) => (share = read))) {
        if (++count === mostRowsUncounted) await refuseIfTooLong(table);
        use(row);
        if (row.number % 5000 === 0) await onProgress(share);
      }
    }
    const cellsOf = cellReader(file, table);
    const first = cellsOf(table.sample[0] ?? { number: 0, cells: [] });

    const addPublished = async <Edition>(
      source: 'esco' | 'onet',
      edition: Edition,
      kind: PublishedTable<Edition> | undefined,
    ) => {
      this.#recognised += 1;
      this.tables.push({ file, source: kind ? source : null });
      if (!kind) return;
      const column = kind.columns.find((name) => !hasColumns(table, [name]));
      if (column) throw new Problem('taxonomyColumnMissing', { file, column });
      if (this.#seen.has(kind)) throw new Problem('taxonomyRepeatedTable', { file });
      this.#seen.add(kind);
      await eachRow((row) => kind.add(edition, cellsOf(row)));
    };

    // An organisation's own table can have a column for the code or address of a published concept.
    if (!namesItsSubject(table) && looksLikeEsco(table))
      return addPublished('esco', this.esco, findEscoTable(baseName(fileName), table, first));
    if (!namesItsSubject(table) && looksLikeOnet(table))
      return addPublished('onet', this.onet, findOnetTable(table, first));

    const own = layOut(file, table);
    if (!own) return void this.tables.push({ file, source: null });
    this.#recognised += 1;
    this.tables.push(own.report);
    this.own.push(own);
    await eachRow((row) => isTotal(row) || own.rows.push(row));
  }
}

/** A workbook is a zip, which can only be read from a file. */
async function withCopy(source: ByteSource, use: (path: string) => Promise<void>): Promise<void> {
  if (source.size > limits.importFileBytes)
    throw new Problem('fileTooLarge', { limit: inMegabytes(limits.importFileBytes) });
  const folder = await mkdtemp(join(tmpdir(), 'trellis-'));
  try {
    const path = join(folder, 'table.xlsx');
    await pipeline(source.read(), createWriteStream(path));
    await use(path);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
