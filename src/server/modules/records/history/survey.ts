import type { HistoryOptions } from '#contract/history-import.ts';
import { Problem } from '#platform/problem.ts';
import { remembering } from '#platform/remembering.ts';
import { columnLabel } from '#platform/tabular/columns.ts';
import { DateOrderFinder, readDate } from '#platform/tabular/dates.ts';
import type { Table } from '#platform/tabular/read-table.ts';
import { splitTime } from './times.ts';
import { readBareNumber } from './values.ts';

/** A first pass, for what only the whole file can tell: whether dates put the day first, and what scores are out of. */
export async function survey(table: Table, { uses, dateOrder }: HistoryOptions, thisYear: number) {
  const dateIndexes = [uses.indexOf('completed_at'), uses.indexOf('expires_on')];
  const scoreIndex = uses.indexOf('score');
  const named = table.columns.findLastIndex(Boolean) + 1;
  const daysOf = remembering((text: string) => readDate(text, thisYear));
  const finder = new DateOrderFinder();
  let doubtfulIndex: number | undefined;
  let [count, shortRows, topScore, hasShares] = [0, 0, 0, false];

  for await (const { number, cells } of table.rows()) {
    count += 1;
    if (cells.length < named) shortRows += 1;
    for (const index of dateIndexes) {
      const { date } = splitTime(cells[index]?.normalize('NFKC') ?? '');
      finder.see(number, date, daysOf(date));
      if (finder.ambiguous) doubtfulIndex ??= index;
    }
    const score = readBareNumber(cells[scoreIndex]?.normalize('NFKC') ?? '') ?? 0;
    topScore = Math.max(topScore, score);
    hasShares ||= score > 0 && score < 1;
  }
  if (count === 0) throw new Problem('noDataRows');

  const order = dateOrder ?? finder.order;
  if (!order && finder.ambiguous) {
    const column = columnLabel(table.columns, doubtfulIndex ?? 0);
    throw new Problem('dateOrderNeeded', { ...finder.ambiguous, column });
  }
  // Workbooks, and some programs that write text, leave out a row's empty last cells.
  const allowsShortRows = table.format === 'xlsx' || (shortRows > 1 && shortRows > count / 10);
  return {
    count,
    fullMarks: hasShares && topScore <= 1 ? 1 : 100,
    minimumCells: allowsShortRows ? 0 : uses.findLastIndex((use) => use !== 'ignore') + 1,
    readDay: (text: string) =>
      order ? daysOf(text)[order] : (daysOf(text).dmy ?? daysOf(text).mdy),
  };
}

export type Survey = Awaited<ReturnType<typeof survey>>;
