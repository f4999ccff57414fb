import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/media-uploads.ts';
import type { Context } from '#platform/context.ts';
import { withSentFile, type Upload } from '#platform/http/upload.ts';
import { ownUrl } from '#platform/own-urls.ts';
import { Problem } from '#platform/problem.ts';
import { inMegabytes, limits } from '#rules/limits.ts';
import type { UploadSource } from '#rules/media.ts';
import { describeFile } from './read-files.ts';
import { checkSource, readUploadRules } from './settings.ts';
import { storeMedia, type NewFile } from './store-file.ts';
import type { StoredMedia } from './tables.ts';

interface Target extends Pick<NewFile, 'kinds' | 'uploadType' | 'key'> {
  objectType: string;
  source: UploadSource;
}

/** Everyone may upload, so nobody may fill the store with files that serve nothing. */
async function checkUnused(ctx: Context): Promise<void> {
  const limit = (await readUploadRules(ctx)).maxBytes * limits.unusedUploadsOfLargestSize;
  const { bytes } = await ctx.db
    .selectFrom('files')
    .select(sql<number>`coalesce(sum(size), 0)::bigint`.as('bytes'))
    .where('uploadedBy', '=', ctx.actor.id)
    .where('expiresAt', '>', ctx.clock.now())
    .where('kind', 'is not', null)
    .executeTakeFirstOrThrow();
  if (bytes >= limit) throw new Problem('uploadsUnused', { limit: inMegabytes(limit) });
}

/** Checks that the actor may add a file in this way, and returns the function that stores it. */
export async function acceptUpload(ctx: Context, { objectType, ...target }: Target) {
  await checkSource(ctx, target.source);
  await checkUnused(ctx);
  return (file: Pick<NewFile, 'name' | 'content' | 'declaredSize'>) =>
    storeMedia(ctx, {
      ...target,
      ...file,
      isPublished: ['library', 'profile'].includes(objectType),
    });
}

/** The store's key without its folder, which is nobody's business. */
export const publicKey = (key: string) => key.slice(key.indexOf('/') + 1);

export async function describeUpload(ctx: Context, stored: StoredMedia) {
  const file = await describeFile(ctx, stored);
  return {
    ...file,
    filename: file.name,
    content_type: file.contentType,
    mimetype: file.contentType,
    key: publicKey(stored.key),
    signed_id: `${file.id}.${ctx.services.secrets.derive(`file ${stored.key}`).toString('base64url')}`,
    secure_url: ownUrl(ctx, file.url).href,
    upload_source: stored.source ?? 'local',
  };
}

export async function uploadFile(
  ctx: Context,
  { filename, upload_source: source, ...target }: CheckedInput<typeof contract.uploadFile>,
  upload: Upload,
) {
  const store = await acceptUpload(ctx, { ...target, source });
  const stored = await withSentFile(upload, (sent) =>
    store({ ...sent, name: filename || (sent.name ?? '') }),
  );
  return describeUpload(ctx, stored);
}
