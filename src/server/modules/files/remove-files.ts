import type { Context } from '#platform/context.ts';
import type { Job } from '#platform/module.ts';
import type { StoredFile } from './tables.ts';

/** The bytes go first: a row that is left behind is found again, and bytes with no row would not be. */
export async function removeFile(ctx: Context, { id, key }: StoredFile): Promise<void> {
  await ctx.services.store.remove(key);
  await ctx.db.deleteFrom('files').where('id', '=', id).execute();
}

export const removeExpiredFiles: Job = {
  name: 'files.remove-expired',
  schedule: '17 * * * *',
  async run(ctx) {
    const expired = await ctx.db
      .selectFrom('files')
      .selectAll()
      .where('expiresAt', '<=', ctx.clock.now())
      .execute();
    for (const file of expired) await removeFile(ctx, file);
  },
};
