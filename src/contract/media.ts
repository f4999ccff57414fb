import { z } from 'zod';
import { fileKinds } from '#rules/file-types.ts';
import { defaultImageCount } from '#rules/media.ts';
import { openTo } from '#rules/standing.ts';
import { id, idParam, nothing, text } from './common.ts';
import { endpoint, fileDownload } from './endpoint.ts';

export { fileKinds, type FileKind } from '#rules/file-types.ts';

export const mediaFile = z.object({
  id,
  name: z.string(),
  size: z.int(),
  /** Found from the bytes, whatever the sender claimed. */
  contentType: z.string(),
  kind: z.enum(fileKinds),
  /** `not_required` where there is no scanner, and `unscanned` for a file that was too large for it. */
  scan: z.enum(['not_required', 'processing', 'clean', 'detected', 'unscanned']),
  /** Whether it can be downloaded: now, once it has been scanned, or never. */
  availability: z.enum(['ready', 'processing', 'blocked']),
  url: z.string(),
});
export type MediaFile = z.output<typeof mediaFile>;

/** A chosen picture, as it is stored with whatever it illustrates. */
export const picture = z.object({
  source: z.enum(['stock', 'upload', 'library']),
  /** Null for a stock photo or a default image, which is shown from its own address. */
  fileId: id.nullable().default(null),
  url: text(2000).default(''),
  alt: text(300).default(''),
  blurHash: text(100).nullable().default(null),
  credit: z
    .object({ name: text(200), url: text(2000) })
    .nullable()
    .default(null),
});
export type Picture = z.output<typeof picture>;

/** The kinds that will do, separated by commas. */
export const kindList = z
  .string()
  .transform((list) => list.split(','))
  .pipe(z.array(z.enum(fileKinds)))
  .optional();

const width = z.coerce.number<number>().int().min(1).max(100_000).optional();

const forReaders = {
  method: 'GET',
  access: 'public',
  knowsCaller: true,
  standings: openTo.anyProxy,
  feature: 'core',
} as const;

export const getFile = endpoint({
  ...forReaders,
  name: 'getFile',
  summary: 'A file’s name, type and scan, for anyone who may download it',
  path: '/api/v1/files/{id}',
  input: z.object({ id: idParam }),
  output: mediaFile,
});

export const downloadFile = endpoint({
  ...forReaders,
  name: 'downloadFile',
  summary: 'A file’s bytes, or a range of them. With a width, an image is resized',
  path: '/api/v1/files/{id}/content',
  input: z.object({ id: idParam, width, download: z.stringbool().default(false) }),
  output: fileDownload,
});

export const listDefaultImages = endpoint({
  name: 'listDefaultImages',
  summary: 'The pictures that come with Trellis',
  method: 'GET',
  path: '/api/v1/default-images',
  access: 'signed-in',
  feature: 'core',
  input: nothing,
  output: z.object({ image_links: z.array(z.string()) }),
});

export const downloadDefaultImage = endpoint({
  name: 'downloadDefaultImage',
  summary: 'One of the pictures that come with Trellis. It may be cached for 24 hours',
  method: 'GET',
  path: '/api/v1/default-images/{number}',
  access: 'public',
  feature: 'core',
  input: z.object({ number: idParam.max(defaultImageCount), width }),
  output: fileDownload,
});
