import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/vacancy-import.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { findOwnFile, withFile } from '#modules/files/api.ts';
import { createOpportunity, updateOpportunity } from '#modules/opportunities/api.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { Problem, toFailure } from '#platform/problem.ts';
import { layoutOf } from '#platform/tabular/columns.ts';
import { readTable, type Table } from '#platform/tabular/read-table.ts';
import { writeRejectedRows } from '#platform/tabular/rejected-rows.ts';
import { vacancyOutcomes } from '#rules/vacancy-import.ts';
import { changeStatus, lockVacancy } from '../save-vacancy.ts';
import { fieldsOf, isKnownColumn } from './column-names.ts';
import { planImport } from './plan-import.ts';
import type { Plan } from './plan-row.ts';
import { readRows } from './survey.ts';

/** Each row is a transaction of its own, so nobody waits for the whole file. An import that is cut short can be repeated. */
function applyPlan(outer: UserContext, { stored, fields, changes, newStatus }: Plan) {
  return transaction(outer, async (ctx) => {
    const { id } = stored ?? (await createOpportunity(ctx, 'job_vacancy', fields));
    if (stored && changes.length > 0) {
      const { version } = stored;
      await updateOpportunity(ctx, await lockVacancy(ctx, id), { ...fields, version });
    }
    if (newStatus && newStatus !== 'draft') await changeStatus(ctx, id, newStatus);
  });
}

async function rejectedCsvOf(table: Table, rows: contract.ImportedRow[]) {
  const reasons = rows.flatMap(({ row, rejection }) =>
    rejection ? [[row, `${rejection.column}: ${rejection.reason}`] as const] : [],
  );
  if (reasons.length === 0) return null;
  let csv = '';
  for await (const part of await writeRejectedRows(table, new Map(reasons))) csv += part;
  return csv;
}

export async function runImport(
  ctx: UserContext,
  {
    fileId,
    encoding,
    dateOrder,
    isDryRun,
    ...given
  }: CheckedInput<typeof contract.importVacancies>,
): Promise<contract.VacancyImportReport> {
  const file = await findOwnFile(ctx, fileId);

  async function importTable(table: Table) {
    const uses = fieldsOf(table.columns).map(
      (suggested, index) => (given.uses ? given.uses[index] : suggested) ?? 'ignore',
    );
    const read = { layout: layoutOf(table), uses };
    const lines = await readRows(table);
    try {
      const rows = await planImport(ctx, table, lines, { uses, dateOrder }, async (plan) =>
        isDryRun ? undefined : applyPlan(ctx, plan),
      );
      return { ...read, failure: null, rows, rejectedCsv: await rejectedCsvOf(table, rows) };
    } catch (error) {
      // A preview still shows the columns, since that is where the cause is mended.
      if (!isDryRun || !(error instanceof Problem)) throw error;
      return { ...read, failure: toFailure(error), rows: [], rejectedCsv: null };
    }
  }

  const report = await withFile(ctx, fileId, (path) =>
    readTable(path, { isKnownColumn, encoding }, importTable),
  );
  if (!isDryRun) {
    const counts = vacancyOutcomes.map(
      (kind) => [kind, report.rows.filter(({ outcome }) => outcome === kind).length] as const,
    );
    await recordAudit(ctx, 'vacancies.imported', {
      details: Object.fromEntries(counts),
      personal: { fileName: file.name },
    });
  }
  return report;
}
