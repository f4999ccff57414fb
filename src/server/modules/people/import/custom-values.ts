import type { Context } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { DateOrderFinder, readDate } from '#platform/tabular/dates.ts';
import { nameKey } from '#platform/text-search.ts';
import { fitValue } from '#rules/custom-fields.ts';
import type { DateOrder } from '#rules/people.ts';
import { selectFields } from '../fields/values.ts';
import { note, type Entry } from './model.ts';

const reasons = { choice: 'badChoice', date: 'badFieldDate', number: 'badNumber' } as const;

/**
 * Holds custom columns to their fields' types. A value that does not fit is left out with a warning, and an
 * empty cell does not clear what people may have entered themselves.
 */
export async function fitCustomValues(
  ctx: Context,
  entries: Entry[],
  dateOrder: DateOrder | null,
  today: string,
): Promise<void> {
  const fields = await selectFields(ctx).select(['nameKey', 'visibility']).execute();
  const columns = entries[0]?.custom.map(([name]) => name) ?? [];

  for (const column of columns) {
    const field = fields.find((known) => known.nameKey === nameKey(column));
    if (!field || (field.type === 'text' && field.visibility !== 'editable')) continue;
    const cells = entries.flatMap((entry) =>
      entry.custom.filter(([name]) => name === column).map((cell) => ({ entry, cell })),
    );
    const readDay = field.type === 'date' && dayReader(column, cells, dateOrder, today);

    for (const { entry, cell } of cells) {
      const [, text] = cell;
      if (text === '' && field.visibility !== 'editable') continue;
      const tidied = readDay ? readDay(text) : field.type === 'number' ? withPoint(text) : text;
      const value = tidied && fitValue(field, tidied);
      if (value) cell[1] = value;
      else entry.custom = entry.custom.filter((other) => other !== cell);
      if (!value && text !== '' && field.type !== 'text')
        entry.warnings.push(note(column, reasons[field.type], { value: text.slice(0, 60) }));
    }
  }
}

/** A comma before exactly three digits may be either separator, so it is not guessed at. */
const withPoint = (text: string) => text.replace(/^(-?\d+),(\d{1,2}|\d{4,})$/, '$1.$2');

function dayReader(
  column: string,
  cells: { entry: Entry; cell: [string, string] }[],
  given: DateOrder | null,
  today: string,
) {
  const read = (text: string) => readDate(text, Number(today.slice(0, 4)));
  const finder = new DateOrderFinder();
  for (const { entry, cell } of cells) finder.see(entry.row ?? 0, cell[1], read(cell[1]));

  const order = given ?? finder.order;
  if (!order && finder.ambiguous)
    throw new Problem('dateOrderNeeded', { ...finder.ambiguous, column });
  return (text: string) => (order ? read(text)[order] : (read(text).dmy ?? read(text).mdy));
}
