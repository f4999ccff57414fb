import type { RoleOutline } from '#contract/vacancies.ts';
import type { ImportedRow } from '#contract/vacancy-import.ts';
import { findTimeZone } from '#modules/people/api.ts';
import { thisYear } from '#platform/clock.ts';
import type { UserContext } from '#platform/context.ts';
import { isRoundedId, tidyId } from '#platform/tabular/cells.ts';
import { columnLabel } from '#platform/tabular/columns.ts';
import type { Table } from '#platform/tabular/read-table.ts';
import type { Row } from '#platform/tabular/sheet.ts';
import type { DateOrder } from '#rules/people.ts';
import type { VacancyColumn, VacancyUse } from '#rules/vacancy-import.ts';
import { outlineOfRole } from '../role-outline.ts';
import { nameFinder } from './find-names.ts';
import { planRow, type Plan } from './plan-row.ts';
import { cellOf, readRow } from './read-row.ts';
import { rejectionFor, RowFault } from './rejection.ts';
import { readStoredVacancies } from './stored-vacancies.ts';
import { survey } from './survey.ts';

const withoutZeros = (reference: string) => reference.replace(/^0+(?=\d+$)/, '');

/** Finds the vacancy that each row's reference means, whatever its case, and refuses a reference that cannot be trusted. */
async function referenceFinder(ctx: UserContext) {
  const stored = await readStoredVacancies(ctx);
  const exactly = new Map(stored.map((vacancy) => [vacancy.reference, vacancy]));
  const loosely = new Map(stored.map((vacancy) => [vacancy.reference.toLowerCase(), vacancy]));
  const bare = new Map(stored.map(({ reference }) => [withoutZeros(reference), reference]));
  const rowsByKey = new Map<string, number>();

  return (value: string, row: number) => {
    const key = value.toLowerCase();
    const [earlier, existing] = [rowsByKey.get(key), bare.get(withoutZeros(value))];
    const vacancy = exactly.get(value) ?? loosely.get(key);
    if (value === '') throw new RowFault('reference', 'noReference');
    if (isRoundedId(value)) throw new RowFault('reference', 'referenceRounded', { value });
    if (earlier) throw new RowFault('reference', 'referenceRepeated', { row: earlier });
    if (existing && !vacancy)
      throw new RowFault('reference', 'referenceLostZeros', { value, existing });
    rowsByKey.set(key, row);
    return vacancy;
  };
}

/** Says what becomes of each row, and gives `apply` each plan that changes something. What that refuses rejects the row alone. */
export async function planImport(
  ctx: UserContext,
  table: Table,
  rows: Row[],
  options: { uses: VacancyUse[]; dateOrder: DateOrder | null },
  apply: (plan: Plan) => Promise<void>,
): Promise<ImportedRow[]> {
  const { uses } = options;
  const timeZone = await findTimeZone(ctx, ctx.actor.id);
  const year = thisYear(ctx.clock, timeZone);
  const { dateOrder, minimumCells } = survey(table, rows, { ...options, thisYear: year });
  const reading = { uses, dateOrder, thisYear: year, names: await nameFinder(ctx, uses) };
  const findStored = await referenceFinder(ctx);
  const outlines = new Map<number | undefined, RoleOutline>();

  function labelOf(column: VacancyColumn | number): string {
    const index = typeof column === 'number' ? column : uses.indexOf(column);
    return index < 0 ? String(column) : columnLabel(table.columns, index);
  }

  async function planOf({ number, cells }: Row, reference: string) {
    const [found, expected] = [cells.length, table.columns.length];
    if (found < minimumCells || cells.slice(expected).some(Boolean))
      throw new RowFault(Math.min(found, expected - 1), 'wrongCellCount', { found, expected });
    const stored = findStored(reference, number);
    const given = readRow(cells, reading);
    const roleId = stored ? undefined : given.fields.roles?.[0];
    if (roleId && !outlines.has(roleId)) outlines.set(roleId, await outlineOfRole(ctx, roleId));
    return planRow(ctx, given, { reference, stored, outline: outlines.get(roleId), timeZone });
  }

  const results: ImportedRow[] = [];
  for (const row of rows) {
    const reference = tidyId(cellOf(row.cells, uses, 'reference'));
    const result = { row: row.number, reference, changes: [], rejection: null };
    try {
      const plan = await planOf(row, reference);
      const changes = plan.newStatus ? [...plan.changes, 'status' as const] : plan.changes;
      const outcome = !plan.stored ? 'created' : changes.length > 0 ? 'updated' : 'unchanged';
      if (outcome !== 'unchanged') await apply(plan);
      results.push({
        ...result,
        outcome,
        title: plan.fields.title,
        ...(plan.stored && { changes }),
      });
    } catch (error) {
      const title = cellOf(row.cells, uses, 'title');
      results.push({
        ...result,
        outcome: 'rejected',
        title,
        rejection: rejectionFor(error, labelOf),
      });
    }
  }
  return results;
}
