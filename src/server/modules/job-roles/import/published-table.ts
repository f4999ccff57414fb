import { Problem } from '#platform/problem.ts';
import { columnKey } from '#platform/tabular/columns.ts';
import type { Table } from '#platform/tabular/read-table.ts';
import type { Row } from '#platform/tabular/sheet.ts';

export interface Origin {
  file: string;
  row: number;
}

/** A row's cells by column name. */
export interface Cells extends Origin {
  optional(column: string): string;
  required(column: string): string;
  oneOf(column: string, values: string[]): string;
}

/** One table of a published taxonomy. Its layout is official, so a row that breaks it stops the import. */
export interface PublishedTable<Edition> {
  name: string;
  /** The columns that it must have, which also tell it from the others. */
  columns: string[];
  add(edition: Edition, cells: Cells): void;
}

export const hasColumns = (table: Table, columns: string[]) =>
  columns.every((column) => table.columns.map(columnKey).includes(columnKey(column)));

/** Returns a function that reads this table's rows by column name. */
export function cellReader(file: string, table: Table) {
  const keys = table.columns.map(columnKey);
  const indexes = new Map<string, number>();
  const indexOf = (column: string) =>
    indexes.get(column) ?? indexes.set(column, keys.indexOf(columnKey(column))).get(column) ?? -1;

  return ({ number: row, cells }: Row): Cells => {
    const optional = (column: string) => cells[indexOf(column)] ?? '';
    return {
      file,
      row,
      optional,
      required(column) {
        if (optional(column) === '')
          throw new Problem('taxonomyValueMissing', { file, row, column });
        return optional(column);
      },
      oneOf(column, values) {
        const value = optional(column).toLowerCase();
        if (values.includes(value)) return value;
        const options = values.join(', ');
        throw new Problem('taxonomyValueUnknown', { file, row, column, value, options });
      },
    };
  };
}
