import type { Rejection } from '#contract/taxonomy.ts';
import { shorten } from '#platform/rich-text.ts';
import { placeholder, spreadsheetError } from '#platform/tabular/cells.ts';
import type { Row } from '#platform/tabular/sheet.ts';
import { fill, type MessageParams } from '#rules/messages.ts';
import { taxonomyLimits, taxonomyReasons, type TaxonomyReason } from '#rules/taxonomy.ts';
import type { Field, OwnTable } from './layout.ts';

/** A field, or the place of a matrix's column. */
export type Column = Field | number;

const longCells = new Set<Column>([
  'description',
  'synonyms',
  'related',
  'broader',
  'category',
  'skills',
  'requiredSkills',
  'optionalSkills',
]);

/** One row of an organisation's spreadsheet, which notes what it cannot use. */
export class OwnRow {
  readonly origin: { file: string; row: number };
  readonly #table: OwnTable;
  readonly #cells: string[];
  readonly #rejected: Rejection[];

  constructor(table: OwnTable, { number, cells }: Row, rejected: Rejection[]) {
    this.origin = { file: table.file, row: number };
    this.#table = table;
    this.#cells = cells;
    this.#rejected = rejected;
  }

  #indexOf = (column: Column) =>
    typeof column === 'number' ? column : (this.#table.indexOf.get(column) ?? -1);

  has = (field: Field) => this.#table.indexOf.has(field);

  /** With its line breaks. A missing column reads as empty. */
  lines(column: Column): string {
    const cell = this.#cells[this.#indexOf(column)] ?? '';
    return placeholder.test(cell) ? '' : cell;
  }

  text = (column: Column) => this.lines(column).replaceAll(/\s+/g, ' ');

  /** Commas separate too, in a list that has no other separator and is not one thing with a comma in it. */
  list(field: Field, isOne: (text: string) => boolean = () => false): string[] {
    const cell = this.lines(field);
    return cell
      .split(/[;|\n]/.test(cell) || isOne(cell) ? /[;|\n]/ : /,(?![^(]*\))/)
      .map((item) => item.replaceAll(/\s+/g, ' ').trim())
      .filter((item) => item !== '' && this.fits(field, item));
  }

  fits(column: Column, name: string, max: number = taxonomyLimits.name): boolean {
    if (name.length > max) this.reject(column, 'tooLong', { max });
    return name.length <= max;
  }

  /** Whether the row's cells are in their columns, and whole. */
  isSound(): boolean {
    const { columns, indexOf } = this.#table;
    if (this.#cells.slice(columns.length).some(Boolean)) {
      this.reject(-1, 'wrongCellCount', { found: this.#cells.length, expected: columns.length });
      return false;
    }
    return [...indexOf.keys()].every((field) => {
      const value = this.lines(field);
      if (!spreadsheetError.test(value) && !value.includes('\uFFFD'))
        return this.fits(
          field,
          value,
          longCells.has(field) ? taxonomyLimits.description : undefined,
        );
      this.reject(field, 'damaged', { value });
      return false;
    });
  }

  reject(column: Column, code: TaxonomyReason, given: MessageParams = {}): undefined {
    const { value } = given;
    const params = typeof value === 'string' ? { ...given, value: shorten(value, 80) } : given;
    this.#rejected.push({
      ...this.origin,
      column: this.#table.columns[this.#indexOf(column)] ?? '',
      code,
      params,
      reason: fill(taxonomyReasons[code], params),
    });
    return undefined;
  }
}
