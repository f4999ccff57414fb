import type { Picture } from '#contract/media.ts';
import { replacePicture, type FileOwner } from '#modules/files/api.ts';
import type { Context } from '#platform/context.ts';
import { isAnyOf, jsonb } from '#platform/db/sql.ts';
import { selectGroups } from './find-group.ts';

/** A cover goes with the group's name, so those outside a private group see it too. */
export const groupFiles: FileOwner = {
  kind: 'group',
  mayRead: async (ctx, ids) =>
    ctx.actor.id !== null &&
    (await selectGroups(ctx).where(isAnyOf('groups.id', ids)).executeTakeFirst()) !== undefined,
};

export async function saveCover(ctx: Context, id: number, given: Picture | null): Promise<void> {
  const cover = await replacePicture(ctx, { kind: groupFiles.kind, id }, given);
  await ctx.db
    .updateTable('groups')
    .set({ cover: cover && jsonb(cover) })
    .where('id', '=', id)
    .execute();
}
