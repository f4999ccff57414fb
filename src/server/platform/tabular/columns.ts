import type { ImportLayout } from '#contract/import-file.ts';
import { Problem } from '../problem.ts';
import { fold } from '../text-search.ts';
import type { Table } from './read-table.ts';

/** `Employee No.`, `employee_no` and `EmployeeNo` are one name. */
export const columnKey = (name: string) => fold(name).replaceAll(/[^\p{L}\p{N}#]/gu, '');

export const columnLabel = (columns: readonly string[], index: number) =>
  columns[index] || `#${index + 1}`;

export const withEach = (starts: string[], ends: string[]) =>
  starts.flatMap((start) => ends.map((end) => `${start} ${end}`));

/** Recognises columns by the names that they usually have, which are listed with the least doubtful first. */
export function columnFinder<Field extends string>(
  fields: readonly Field[],
  usualNames: Record<Field, string[]>,
) {
  const meanings = new Map(
    fields.flatMap((field) =>
      usualNames[field].map((name, doubt) => [columnKey(name), { field, doubt }] as const),
    ),
  );
  // A remark in brackets, as in `Hire date (DD/MM/YYYY)`, is tried as part of the name and then without.
  const meaningOf = (name: string) =>
    meanings.get(columnKey(name)) ?? meanings.get(columnKey(name.replace(/\s*\(.*\)$/, '')));

  return {
    isKnownColumn: (name: string) => meaningOf(name) !== undefined,

    /** What each column most likely holds. Of two columns for one field, the less doubtful name gets it. */
    fieldsOf: (columns: readonly string[]): (Field | undefined)[] => {
      const guesses = columns.map(meaningOf);
      return guesses.map((guess, index) => {
        const rivals = guesses.filter((other) => other?.field === guess?.field);
        const [best] = rivals.toSorted((a, b) => (a?.doubt ?? 0) - (b?.doubt ?? 0));
        return guesses.indexOf(best) === index ? guess?.field : undefined;
      });
    },
  };
}

export function layoutOf(table: Table): ImportLayout {
  const { format, encoding, isEncodingGuessed, separator, headerRow, sample } = table;
  const examplesIn = (index: number) =>
    [...new Set(sample.map(({ cells }) => cells[index]?.slice(0, 60).toWellFormed() ?? ''))].filter(
      Boolean,
    );
  // Values that are not plain ASCII come first, since they show whether the encoding is right.
  const isPlain = (value: string) => Number(/^[ -~]*$/.test(value));
  const columns = table.columns.map((name, index) => ({
    name,
    examples: examplesIn(index)
      .toSorted((a, b) => isPlain(a) - isPlain(b))
      .slice(0, 3),
  }));
  return { format, encoding, isEncodingGuessed, separator, sheet: table.name, headerRow, columns };
}

/** The suggested uses, with those that someone gave by column name. */
export function applyMapping<Use extends string>(
  { columns }: ImportLayout,
  suggested: (Use | 'ignore')[],
  mapping: [column: string, use: Use | 'ignore'][],
): (Use | 'ignore')[] {
  const chosen = new Map<number, Use | 'ignore'>();
  for (const [column, use] of mapping) {
    const index = columns.findIndex(({ name }) => columnKey(name) === columnKey(column));
    if (index < 0)
      throw new Problem('columnNotFound', {
        column,
        columns: columns.map(({ name }) => name).join(', '),
      });
    chosen.set(index, use);
  }
  // A field that was given to one column is no longer another's by default.
  const taken = new Set(chosen.values());
  return suggested.map(
    (use, index) => chosen.get(index) ?? (use !== 'custom' && taken.has(use) ? 'ignore' : use),
  );
}

/** Refuses a mapping that does not say whom a row is about, or that gives a field to two columns. */
export function checkUses(columns: readonly string[], uses: readonly string[]): void {
  if (!uses.includes('employee_id') && !uses.includes('email')) {
    throw new Problem('noKeyColumn', { columns: columns.filter(Boolean).slice(0, 30).join(', ') });
  }
  checkUsedOnce(columns, uses);
}

export function checkUsedOnce(columns: readonly string[], uses: readonly string[]): void {
  const targets = uses.map((use, index) =>
    use === 'custom' ? `custom ${columnKey(columnLabel(columns, index))}` : use,
  );
  for (const [index, target] of targets.entries()) {
    const first = targets.indexOf(target);
    if (target !== 'ignore' && first !== index) {
      throw new Problem('fieldMappedTwice', {
        first: columnLabel(columns, first),
        second: columnLabel(columns, index),
      });
    }
  }
}
