import type { HistoryOptions } from '#contract/history-import.ts';
import { findOwnFile, withFile } from '#modules/files/api.ts';
import { orgTimeZone, readSetting } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';
import { jsonb } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import { layoutOf } from '#platform/tabular/columns.ts';
import { readTable, type Table } from '#platform/tabular/read-table.ts';
import { isKnownColumn, suggestUses } from './column-names.ts';
import { findImport, moveOn } from './read-import.ts';

export function withTable<T>(
  ctx: Context,
  fileId: number | null,
  encoding: string | null | undefined,
  use: (table: Table) => Promise<T>,
): Promise<T> {
  return withFile(ctx, found(fileId ?? undefined, 'importFileGone'), (path) =>
    readTable(path, { isKnownColumn, encoding: encoding ?? undefined }, use),
  );
}

async function inspect(ctx: Context, fileId: number | null, encoding: string | undefined) {
  const timeZone = await readSetting(ctx, orgTimeZone);
  return withTable(ctx, fileId, encoding, async (table) => ({
    layout: jsonb(layoutOf(table)),
    options: jsonb<HistoryOptions>({ uses: suggestUses(table.columns), dateOrder: null, timeZone }),
  }));
}

/** Finds the table in an uploaded file and suggests a mapping. Returns the new import's id. */
export async function createImport(ctx: Context, fileId: number, encoding?: string) {
  const { name: fileName } = await findOwnFile(ctx, fileId);
  const start = {
    state: 'mapping',
    requestedBy: ctx.actor.id,
    createdAt: ctx.clock.now(),
  } as const;
  const { id } = await ctx.db
    .insertInto('historyImports')
    .values({ fileId, fileName, ...start, ...(await inspect(ctx, fileId, encoding)) })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function setEncoding(ctx: Context, id: number, encoding: string): Promise<void> {
  const inspected = await inspect(ctx, (await findImport(ctx, id)).fileId, encoding);
  await moveOn(ctx, id, ['mapping', 'ready'], { ...inspected, state: 'mapping', summary: null });
}
