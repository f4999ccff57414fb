import { fromNow } from '#platform/clock.ts';
import type { Context } from '#platform/context.ts';
import type { Upload } from '#platform/http/upload.ts';
import { found, Problem } from '#platform/problem.ts';
import { inMegabytes, limits } from '#rules/limits.ts';
import { receiveFile } from './receive-file.ts';
import type { StoredFile } from './tables.ts';

/** These files are full of personal data, so they are kept only as long as an import needs them. */
const keptForDays = 7;

export async function storeImportFile(
  ctx: Context,
  name: string,
  { content, declaredSize = 0 }: Upload,
): Promise<StoredFile> {
  if (declaredSize > limits.importFileBytes)
    throw new Problem('fileTooLarge', { limit: inMegabytes(limits.importFileBytes) });

  return receiveFile(ctx, { name }, async ({ id, key }) => {
    const size = await ctx.services.store.put(key, content, limits.importFileBytes);
    if (size === 0) throw new Problem('fileEmpty');
    return ctx.db
      .updateTable('files')
      .set({ size, isComplete: true, expiresAt: fromNow(ctx.clock, keptForDays, 'days') })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow();
  });
}

/** An import file that the actor uploaded. Knowing the id of someone else's gives nothing. */
export async function findOwnFile(ctx: Context, id: number): Promise<StoredFile> {
  return found(
    await ctx.db
      .selectFrom('files')
      .selectAll()
      .where('id', '=', id)
      .where('isComplete', '=', true)
      .where('kind', 'is', null)
      .where('uploadedBy', 'is not distinct from', ctx.actor.id)
      .executeTakeFirst(),
  );
}

/** Lends a file's path. The caller has checked that the actor may read it. */
export async function withFile<T>(
  ctx: Context,
  id: number,
  use: (path: string) => Promise<T>,
): Promise<T> {
  const { key } = found(
    await ctx.db.selectFrom('files').select('key').where('id', '=', id).executeTakeFirst(),
  );
  return ctx.services.store.withPath(key, use);
}
