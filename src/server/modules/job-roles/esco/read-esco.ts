import { posix } from 'node:path';
import { Problem } from '#platform/problem.ts';
import {
  fileSource,
  firstBytes,
  readTable,
  readTextTable,
  type Table,
} from '#platform/tabular/read-table.ts';
import type { Row } from '#platform/tabular/sheet.ts';
import { openZip, startsLikeZip } from '#platform/zip.ts';
import { escoTables, unusedFileName, type Cells, type Esco } from './esco-tables.ts';

type OnProgress = (share: number) => Promise<void>;

const columnKey = (name: string) => name.toLowerCase().replaceAll(/[^a-z]/g, '');
const knownColumns = new Set(escoTables.flatMap(({ columns }) => columns).map(columnKey));
const tableOptions = { isKnownColumn: (name: string) => knownColumns.has(columnKey(name)) };

/** `folder/skills_en.csv` is `skills`. */
const baseName = (file: string) => posix.basename(file).replace(/(_[a-z]{2})?\.\w+$/i, '');

/** Gathers the tables of ESCO's downloads, zipped as they come or unpacked, in any order. */
export class EscoReader {
  readonly esco: Esco = {
    categories: new Map(),
    skills: new Map(),
    occupations: new Map(),
    iscoGroups: new Map(),
    broader: [],
    related: [],
    requirements: [],
  };
  readonly #seen = new Set<string>();

  get isEmpty(): boolean {
    return this.#seen.size === 0;
  }

  async addFile(name: string, path: string, onProgress: OnProgress): Promise<void> {
    if (unusedFileName.test(baseName(name))) return;
    const before = this.#seen.size;
    const isRead =
      startsLikeZip(await firstBytes(await fileSource(path))) &&
      (await this.#addZip(path, onProgress));
    if (!isRead)
      await readTable(path, tableOptions, (table) => this.#addTable(name, table, onProgress));
    if (this.#seen.size === before) throw new Problem('taxonomyNotRecognised', { file: name });
  }

  /** Returns false for a workbook, which is a zip too. */
  async #addZip(path: string, onProgress: OnProgress): Promise<boolean> {
    const zip = await openZip(path);
    try {
      if (zip.entries.has('xl/workbook.xml')) return false;
      // Zips made on a Mac hold a hidden `._` twin of each file.
      const entries = [...zip.entries].filter(
        ([file]) =>
          /\.[ct]sv$/i.test(file) &&
          !baseName(file).startsWith('._') &&
          !unusedFileName.test(baseName(file)),
      );
      const total = entries.reduce((sum, [, { size }]) => sum + size, 0);
      let done = 0;
      for (const [file, source] of entries) {
        await this.#addTable(
          posix.basename(file),
          await readTextTable(source, tableOptions),
          (share) => onProgress((done + share * source.size) / total),
        );
        done += source.size;
      }
      return true;
    } finally {
      zip.close();
    }
  }

  async #addTable(file: string, table: Table, onProgress: OnProgress): Promise<void> {
    const keys = table.columns.map(columnKey);
    const indexes = new Map<string, number>();
    const indexOf = (column: string) =>
      indexes.get(column) ?? indexes.set(column, keys.indexOf(columnKey(column))).get(column) ?? -1;

    const firstType = table.sample[0]?.cells[indexOf('conceptType')];
    const kind =
      escoTables.find(({ fileName }) => fileName.test(baseName(file))) ??
      escoTables.find(
        ({ columns, conceptType = firstType }) =>
          conceptType === firstType && columns.every((column) => indexOf(column) >= 0),
      );
    if (!kind) return;

    const column = kind.columns.find((name) => indexOf(name) < 0);
    if (column) throw new Problem('taxonomyColumnMissing', { file, column });
    if (this.#seen.has(kind.name)) throw new Problem('taxonomyRepeatedTable', { file });
    this.#seen.add(kind.name);

    let share = 0;
    for await (const row of table.rows((read) => (share = read))) {
      kind.add(this.esco, cellsOf(file, row, indexOf));
      if (row.number % 5000 === 0) await onProgress(share);
    }
  }
}

function cellsOf(
  file: string,
  { number: row, cells }: Row,
  indexOf: (column: string) => number,
): Cells {
  const optional = (column: string) => cells[indexOf(column)] ?? '';
  return {
    file,
    row,
    optional,
    required(column) {
      if (optional(column) === '') throw new Problem('taxonomyValueMissing', { file, row, column });
      return optional(column);
    },
    oneOf(column, values) {
      const value = optional(column).toLowerCase();
      if (!values.includes(value))
        throw new Problem('taxonomyValueUnknown', {
          file,
          row,
          column,
          value,
          options: values.join(', '),
        });
      return value;
    },
  };
}
