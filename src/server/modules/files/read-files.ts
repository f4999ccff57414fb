import type { NotNull } from 'kysely';
import type { MediaFile } from '#contract/media.ts';
import { readSetting } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { found } from '#platform/problem.ts';
import { fileUrl } from '#rules/media.ts';
import { unscannedFiles } from './settings.ts';
import type { StoredMedia } from './tables.ts';

export const selectMedia = (ctx: Context) =>
  ctx.db
    .selectFrom('files')
    .selectAll('files')
    .where('kind', 'is not', null)
    .$narrowType<{ kind: NotNull; contentType: NotNull }>();

export const findMedia = async (ctx: Context, id: number): Promise<StoredMedia> =>
  found(await selectMedia(ctx).where('id', '=', id).executeTakeFirst(), 'fileNotAvailable');

export async function describeFile(ctx: Context, file: StoredMedia): Promise<MediaFile> {
  const { id, name, size, contentType, kind, scan } = file;
  const isBlocked =
    scan === 'detected' ||
    (scan === 'unscanned' && (await readSetting(ctx, unscannedFiles)) === 'block');
  const availability = isBlocked ? 'blocked' : scan === 'processing' ? 'processing' : 'ready';
  return { id, name, size, contentType, kind, scan, availability, url: fileUrl(id) };
}

/** In the order asked for, without the unknown ones. The caller has checked that the actor may see them. */
export async function findFiles(ctx: Context, ids: readonly number[]): Promise<MediaFile[]> {
  if (ids.length === 0) return [];
  const rows = await selectMedia(ctx).where(isAnyOf('id', ids)).execute();
  const files: MediaFile[] = [];
  for (const row of rows.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)))
    files.push(await describeFile(ctx, row));
  return files;
}
