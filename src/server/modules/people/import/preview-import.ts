import { sql } from 'kysely';
import type { ImportOptions } from '#contract/people-import.ts';
import { orgToday } from '#modules/org/api.ts';
import { inBatches } from '#platform/batches.ts';
import { transaction, type Context } from '#platform/context.ts';
import { inputRows, jsonb } from '#platform/db/sql.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import { checkUses } from '#platform/tabular/columns.ts';
import { directoryStamp } from '../directory.ts';
import { fitCustomValues } from './custom-values.ts';
import { withImportTable } from './inspect-file.ts';
import { loadDirectory } from './load-directory.ts';
import type { PlannedRow } from './model.ts';
import { planImport } from './plan-import.ts';
import { readEntries } from './read-entries.ts';
import { findImport } from './read-import.ts';

const stagedAtOnce = 1000;
/** The part of the progress bar that reading takes. Staging takes the rest. */
const readingShare = 0.3;

/** Stores the mapping and marks the import as previewing. `runPreview` does the work. */
export async function beginPreview(
  ctx: Context,
  id: number,
  options: ImportOptions,
): Promise<void> {
  const columns = (await findImport(ctx, id)).layout.columns.map(({ name }) => name);
  if (options.uses.length !== columns.length) throw invalidField('uses', 'invalid');
  checkUses(columns, options.uses);

  const begun = await ctx.db
    .updateTable('peopleImports')
    .set({
      state: 'previewing',
      options: jsonb(options),
      progress: 0,
      summary: null,
      failure: null,
      requestedBy: ctx.actor.id,
    })
    .where('id', '=', id)
    .where('state', 'in', ['mapping', 'ready'])
    .returning('id')
    .executeTakeFirst();
  if (!begun) throw new Problem('importNotReady');
}

/** Reads the file, plans every row and stages the plan. It changes no person. */
export async function runPreview(
  ctx: Context,
  id: number,
  onProgress?: (percent: number) => void,
): Promise<void> {
  const record = await ctx.db
    .updateTable('peopleImports')
    .set((eb) => ({ run: eb('run', '+', 1) }))
    .where('id', '=', id)
    .where('state', '=', 'previewing')
    .returningAll()
    .executeTakeFirst();
  if (!record) return;

  const thisRun = ({ db }: Context) =>
    db.updateTable('peopleImports').where('id', '=', id).where('run', '=', record.run);
  /** Records progress, and says whether this is still the run that counts. */
  async function advance(scope: Context, share: number) {
    const progress = Math.floor(share * 100);
    onProgress?.(progress);
    return (
      (await thisRun(scope).set({ progress }).returning('id').executeTakeFirst()) !== undefined
    );
  }

  await ctx.db.deleteFrom('peopleImportRows').where('importId', '=', id).execute();
  const today = await orgToday(ctx);
  const entries = await withImportTable(ctx, record, (table) =>
    readEntries(table, record.options, today, (share) => advance(ctx, share * readingShare)),
  );

  // Taken first, so that a change made while the directory is being loaded also makes the preview stale.
  const stamp = await directoryStamp(ctx);
  await fitCustomValues(ctx, entries, record.options.dateOrder, today);
  const columns = record.layout.columns.map(({ name }) => name);
  const { summary, planRow } = planImport(
    entries,
    await loadDirectory(ctx),
    columns,
    record.options,
    ctx.actor,
  );

  const batches = inBatches(entries, stagedAtOnce);
  for (const [index, batch] of batches.entries()) {
    const rows = batch.map(planRow);
    await transaction(ctx, async (trx) => {
      if (await advance(trx, readingShare + ((1 - readingShare) * index) / batches.length))
        await stage(trx, id, rows);
    });
  }
  await thisRun(ctx)
    .set({ state: 'ready', progress: 100, summary: jsonb(summary), directoryStamp: stamp })
    .execute();
}

async function stage(ctx: Context, id: number, rows: PlannedRow[]): Promise<void> {
  const input = inputRows(rows, {
    position: 'int',
    row: 'int',
    outcome: 'text',
    name: 'text',
    personId: 'bigint',
    person: 'jsonb',
    changes: 'jsonb',
    notes: 'jsonb',
  });
  await sql`
    insert into people_import_rows (import_id, position, row, outcome, name, person_id, person, changes, notes)
    select ${id}, input.* from ${input}
  `.execute(ctx.db);
}
