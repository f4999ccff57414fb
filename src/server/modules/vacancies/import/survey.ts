import { Problem } from '#platform/problem.ts';
import { checkUsedOnce, columnLabel } from '#platform/tabular/columns.ts';
import { DateOrderFinder, readDate } from '#platform/tabular/dates.ts';
import type { Table } from '#platform/tabular/read-table.ts';
import type { Row } from '#platform/tabular/sheet.ts';
import type { DateOrder } from '#rules/people.ts';
import { mostVacancyRows, type VacancyUse } from '#rules/vacancy-import.ts';
import { cellOf, dayColumns } from './read-row.ts';

export async function readRows(table: Table): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const row of table.rows()) {
    if (rows.push(row) > mostVacancyRows)
      throw new Problem('tooManyRows', { limit: mostVacancyRows });
  }
  if (rows.length === 0) throw new Problem('noDataRows');
  return rows;
}

/** Settles what holds for the whole file, or refuses with what someone has to decide. */
export function survey(
  { columns, format }: Table,
  rows: Row[],
  { uses, ...given }: { uses: VacancyUse[]; dateOrder: DateOrder | null; thisYear: number },
) {
  if (!uses.includes('reference')) throw new Problem('noReferenceColumn');
  checkUsedOnce(columns, uses);

  const finder = new DateOrderFinder();
  let doubtful: string | undefined;
  for (const { number, cells } of rows) {
    for (const column of dayColumns) {
      const value = cellOf(cells, uses, column);
      finder.see(number, value, readDate(value, given.thisYear));
      if (finder.ambiguous) doubtful ??= columnLabel(columns, uses.indexOf(column));
    }
  }
  const dateOrder = given.dateOrder ?? finder.order;
  if (!dateOrder && finder.ambiguous)
    throw new Problem('dateOrderNeeded', { ...finder.ambiguous, column: doubtful ?? '' });

  // Workbooks, and some programs that write text, leave out a row's empty last cells.
  const width = columns.findLastIndex(Boolean) + 1;
  const shortRows = rows.filter(({ cells }) => cells.length < width).length;
  const allowsShortRows = format === 'xlsx' || (shortRows > 1 && shortRows > rows.length / 10);
  return { dateOrder: dateOrder ?? 'dmy', minimumCells: allowsShortRows ? 0 : width };
}
