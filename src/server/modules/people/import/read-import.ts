import { sql } from 'kysely';
import type { RowOutcome } from '#contract/people-import.ts';
import type { Context } from '#platform/context.ts';
import { pageFrom, type Paging } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import { fill } from '#rules/messages.ts';
import { importReasons } from '#rules/people.ts';
import type { Note } from './model.ts';

const selectImports = (ctx: Context) =>
  ctx.db
    .selectFrom('peopleImports')
    .innerJoin('files', 'files.id', 'fileId')
    .selectAll('peopleImports')
    .select('files.name as fileName');

export const findImport = async (ctx: Context, id: number) =>
  found(await selectImports(ctx).where('peopleImports.id', '=', id).executeTakeFirst());

export const listImports = (ctx: Context, paging: Paging) =>
  pageFrom(selectImports(ctx).orderBy('peopleImports.id', 'desc'), paging);

export const reasonFor = ({ code, params }: Note) => fill(importReasons[code], params);

export const selectRows = (ctx: Context, id: number) =>
  ctx.db
    .selectFrom('peopleImportRows')
    .select(['position as id', 'row', 'name', 'outcome', 'changes', 'notes'])
    .where('importId', '=', id)
    .orderBy('position');

export const hasNotes = sql<boolean>`notes <> '[]'`;

export async function listImportRows(
  ctx: Context,
  { id, show, ...paging }: Paging & { id: number; show?: RowOutcome | 'warnings' },
) {
  await findImport(ctx, id);
  let query = selectRows(ctx, id);
  if (show === 'warnings') query = query.where('outcome', '<>', 'rejected').where(hasNotes);
  else if (show) query = query.where('outcome', '=', show);

  const { items, total } = await pageFrom(query, paging);
  return {
    total,
    items: items.map((row) => ({
      ...row,
      notes: row.notes.map((item) => ({ ...item, reason: reasonFor(item) })),
    })),
  };
}
