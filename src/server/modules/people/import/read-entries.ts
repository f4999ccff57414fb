import type { ImportOptions } from '#contract/people-import.ts';
import { Problem } from '#platform/problem.ts';
import { columnLabel } from '#platform/tabular/columns.ts';
import { DateOrderFinder, readDate } from '#platform/tabular/dates.ts';
import type { Table } from '#platform/tabular/read-table.ts';
import type { DateOrder, ImportField } from '#rules/people.ts';
import type { Entry } from './model.ts';
import { readEntry, type Reading } from './read-entry.ts';

const dateFields = ['hire_date', 'rehire_date', 'leave_date'] as const;

export async function readEntries(
  table: Table,
  options: ImportOptions,
  today: string,
  onProgress: (share: number) => Promise<unknown>,
): Promise<Entry[]> {
  const thisYear = Number(today.slice(0, 4));
  const { orders, shortRows, count } = await survey(table, options, thisYear);
  if (count === 0) throw new Problem('noDataRows');

  const reading: Reading = {
    columns: table.columns,
    uses: options.uses,
    // Workbooks, and some programs that write text, leave out a row's empty last cells. Where short rows
    // are rare, though, a short row has lost a separator or been cut off.
    minimumCells:
      table.format === 'xlsx' || (shortRows > 1 && shortRows > count / 10)
        ? 0
        : options.uses.findLastIndex((use) => use !== 'ignore') + 1,
    today,
    readDay: (field, text) =>
      readDate(text, thisYear)[orders.get(field) ?? 'dmy'] ??
      (orders.has(field) ? undefined : readDate(text, thisYear).mdy),
  };

  const entries: Entry[] = [];
  for await (const row of table.rows()) {
    if (entries.push(readEntry(row, reading)) % 2000 === 0)
      await onProgress(entries.length / count);
  }
  return entries;
}

/** A first pass, for what only the whole file can tell: above all, whether each date column puts the day first. */
async function survey(table: Table, { uses, dateOrder }: ImportOptions, thisYear: number) {
  const dateColumns = dateFields
    .filter((field) => uses.includes(field))
    .map((field) => ({ field, index: uses.indexOf(field), finder: new DateOrderFinder() }));
  const named = table.columns.findLastIndex(Boolean) + 1;
  let count = 0;
  let shortRows = 0;

  for await (const { number, cells } of table.rows()) {
    count += 1;
    if (cells.length < named) shortRows += 1;
    for (const { index, finder } of dateColumns) {
      const value = cells[index];
      if (value) finder.see(number, value, readDate(value, thisYear));
    }
  }

  const orders = new Map<ImportField, DateOrder>();
  for (const { field, index, finder } of dateColumns) {
    const order = dateOrder ?? finder.order;
    if (order) orders.set(field, order);
    else if (finder.ambiguous)
      throw new Problem('dateOrderNeeded', {
        ...finder.ambiguous,
        column: columnLabel(table.columns, index),
      });
  }
  return { orders, shortRows, count };
}
