import type { ImportOptions } from '#contract/people-import.ts';
import { findOwnFile, withFile } from '#modules/files/api.ts';
import type { Context } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import { Problem } from '#platform/problem.ts';
import { layoutOf } from '#platform/tabular/columns.ts';
import { readTable, type Table } from '#platform/tabular/read-table.ts';
import { isKnownColumn, suggestUses } from './column-names.ts';
import { findImport } from './read-import.ts';
import type { ImportRecord } from './tables.ts';

/** Lends an import's table, read in the encoding that was settled on. */
export function withImportTable<T>(
  ctx: Context,
  { fileId, layout }: ImportRecord,
  use: (table: Table) => Promise<T>,
): Promise<T> {
  return withFile(ctx, fileId, (path) =>
    readTable(path, { isKnownColumn, encoding: layout.encoding ?? undefined }, use),
  );
}

async function inspect(ctx: Context, fileId: number, encoding: string | undefined) {
  const customFields = await ctx.db.selectFrom('customFields').select('name').execute();

  return withFile(ctx, fileId, (path) =>
    readTable(path, { isKnownColumn, encoding }, async (table) => {
      const options: ImportOptions = {
        uses: suggestUses(
          table.columns,
          customFields.map(({ name }) => name),
        ),
        dateOrder: null,
        absentHaveLeft: false,
      };
      return { layout: jsonb(layoutOf(table)), options: jsonb(options) };
    }),
  );
}

/** Finds the table in an uploaded file and suggests a mapping. Returns the new import's id. */
export async function createImport(
  ctx: Context,
  fileId: number,
  encoding?: string,
): Promise<number> {
  await findOwnFile(ctx, fileId);
  const { id } = await ctx.db
    .insertInto('peopleImports')
    .values({
      fileId,
      ...(await inspect(ctx, fileId, encoding)),
      state: 'mapping',
      requestedBy: ctx.actor.id,
      createdAt: ctx.clock.now(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function setEncoding(ctx: Context, id: number, encoding: string): Promise<void> {
  const { fileId } = await findImport(ctx, id);
  const changed = await ctx.db
    .updateTable('peopleImports')
    .set({
      ...(await inspect(ctx, fileId, encoding)),
      state: 'mapping',
      summary: null,
      failure: null,
    })
    .where('id', '=', id)
    .where('state', 'in', ['mapping', 'ready'])
    .returning('id')
    .executeTakeFirst();
  if (!changed) throw new Problem('importNotReady');
}
