import type { Context } from '#platform/context.ts';
import type { Job } from '#platform/module.ts';
import { imageWidths } from '#rules/media.ts';
import { resizedKey } from './images.ts';
import type { StoredFile } from './tables.ts';

/** Where a module may keep what it unpacks of a zip, which then goes when the zip does. */
export const unpackedKey = (key: string) => `${key}-unpacked`;

/** The bytes go first: a row that is left behind is found again, and bytes with no row would not be. */
export async function removeFile(
  ctx: Context,
  { id, key, width, contentType }: StoredFile,
): Promise<void> {
  const copies = width === null ? [] : imageWidths.map((each) => resizedKey(key, each));
  if (contentType === 'application/zip') copies.push(unpackedKey(key));
  for (const each of [...copies, key]) await ctx.services.store.remove(each);
  await ctx.db.deleteFrom('files').where('id', '=', id).execute();
}

/** With no kind, a file can no longer be attached while its bytes are being removed. */
const withdrawFiles = (ctx: Context) =>
  ctx.db.updateTable('files').set({ kind: null, isComplete: false }).returningAll();

/** Removes an upload at once, unless something has it or the media hub does. */
export async function discardIfUnused(ctx: Context, id: number): Promise<void> {
  const file = await withdrawFiles(ctx)
    .where('id', '=', id)
    .where('expiresAt', 'is not', null)
    .executeTakeFirst();
  if (file) await removeFile(ctx, file);
}

export const removeExpiredFiles: Job = {
  name: 'files.remove-expired',
  schedule: '17 * * * *',
  async run(ctx) {
    const expired = await withdrawFiles(ctx).where('expiresAt', '<=', ctx.clock.now()).execute();
    for (const file of expired) await removeFile(ctx, file);
  },
};
