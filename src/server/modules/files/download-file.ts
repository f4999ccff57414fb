import type { CheckedInput, Download } from '#contract/endpoint.ts';
import type { downloadFile as endpoint } from '#contract/media.ts';
import type { Context } from '#platform/context.ts';
import { fromMemory } from '#platform/http/from-memory.ts';
import { found, Problem } from '#platform/problem.ts';
import { findReadable } from './access.ts';
import { resizedImage } from './images.ts';
import { describeFile } from './read-files.ts';

export async function downloadFile(
  ctx: Context,
  { id, width, download }: CheckedInput<typeof endpoint>,
): Promise<Download> {
  const file = await findReadable(ctx, id);
  const { availability } = await describeFile(ctx, file);
  if (availability === 'processing') throw new Problem('FileIsProcessingPleaseWait');
  if (availability === 'blocked')
    throw new Problem(file.scan === 'detected' ? 'MalwareDetected' : 'fileUnscanned');

  // A file's bytes never change.
  const version = file.key.slice(-36);
  if (width && file.kind === 'image') {
    const copy = await resizedImage(ctx, file, width);
    return {
      ...fromMemory(copy.bytes),
      fileName: file.name.replace(/[^.]*$/, 'webp'),
      contentType: 'image/webp',
      isInline: !download,
      version: `${version}-${copy.width}`,
      cacheControl: 'private, max-age=3600',
    };
  }

  // Anything else is bare bytes to a browser, so that it can never be a page, a script or a style of ours.
  const isShown = file.kind !== 'other';
  const charset = file.kind === 'captions' ? '; charset=utf-8' : '';
  return {
    size: file.size,
    open: async (range) =>
      found(await ctx.services.store.read(file.key, range), 'fileNotAvailable'),
    fileName: file.name,
    contentType: isShown ? file.contentType + charset : 'application/octet-stream',
    isInline: isShown && !download,
    version,
    cacheControl: 'private, no-cache',
  };
}
