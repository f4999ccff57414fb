import { fromNow } from '#platform/clock.ts';
import type { Context } from '#platform/context.ts';
import { newKey } from '#platform/file-store/store.ts';
import { found } from '#platform/problem.ts';
import { limits } from '#rules/limits.ts';
import { removeFile } from './remove-files.ts';
import type { StoredFile } from './tables.ts';

/**
 * Writes a file's row, and then lets `fill` store its bytes and complete it. If that fails, both go at once.
 * If the process dies, the row expires and takes the bytes along.
 */
export async function receiveFile<T>(
  ctx: Context,
  { name, key = newKey(ctx.org.schema) }: { name: string; key?: string },
  fill: (file: StoredFile) => Promise<T>,
): Promise<T> {
  const reserved = await ctx.db
    .insertInto('files')
    .values({
      key,
      name,
      size: 0,
      isComplete: false,
      uploadedBy: ctx.actor.id,
      createdAt: ctx.clock.now(),
      expiresAt: fromNow(ctx.clock, limits.unusedFileHours, 'hours'),
    })
    .onConflict((conflict) => conflict.column('key').doNothing())
    .returningAll()
    .executeTakeFirst();
  // Only a signed address can name a key twice.
  const file = found(reserved, 'uploadAddressInvalid');

  try {
    return await fill(file);
  } catch (error) {
    await removeFile(ctx, file).catch((err: unknown) =>
      ctx.log.warn({ err }, 'a failed upload is left to expire'),
    );
    throw error;
  }
}
