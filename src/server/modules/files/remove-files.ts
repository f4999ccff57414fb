import type { Context } from '#platform/context.ts';
import type { Job } from '#platform/module.ts';
import { imageWidths } from '#rules/media.ts';
import { resizedKey } from './images.ts';
import type { StoredFile } from './tables.ts';

/** The bytes go first: a row that is left behind is found again, and bytes with no row would not be. */
export async function removeFile(ctx: Context, { id, key, width }: StoredFile): Promise<void> {
  const copies = width === null ? [] : imageWidths.map((each) => resizedKey(key, each));
  for (const each of [...copies, key]) await ctx.services.store.remove(each);
  await ctx.db.deleteFrom('files').where('id', '=', id).execute();
}

export const removeExpiredFiles: Job = {
  name: 'files.remove-expired',
  schedule: '17 * * * *',
  async run(ctx) {
    // With no kind, a file can no longer be attached while its bytes are being removed.
    const expired = await ctx.db
      .updateTable('files')
      .set({ kind: null, isComplete: false })
      .where('expiresAt', '<=', ctx.clock.now())
      .returningAll()
      .execute();
    for (const file of expired) await removeFile(ctx, file);
  },
};
