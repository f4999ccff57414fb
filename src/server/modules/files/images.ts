import { buffer } from 'node:stream/consumers';
import { encode } from 'blurhash';
import type { Context } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { limits } from '#rules/limits.ts';
import { fittingWidth } from '#rules/media.ts';
import type { StoredMedia } from './tables.ts';

export const resizedKey = (key: string, width: number) => `${key}-${width}`;

/** Upright. Whatever sharp writes has no metadata, and so does not say where a photo was taken. */
export async function openImage(input: string | Buffer, animated = false) {
  const { default: sharp } = await import('sharp');
  return sharp(input, { limitInputPixels: limits.imagePixels, failOn: 'error', animated })
    .timeout({ seconds: 20 })
    .autoOrient();
}

export async function blurHashOf(input: string | Buffer): Promise<string> {
  const side = 32;
  const pixels = await (
    await openImage(input)
  )
    .resize(side, side, { fit: 'fill' })
    .flatten({ background: '#fff' })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer();
  return encode(new Uint8ClampedArray(pixels), side, side, 4, 3);
}

/** Reads a stored image through. With `isPublished`, it is stored again without its metadata, if it has any. */
export function inspectImage(ctx: Context, key: string, isPublished: boolean) {
  const { store } = ctx.services;
  return store.withPath(key, async (path) => {
    const { bare, ...facts } = await readImage(path, isPublished).catch((error: unknown) => {
      throw String(error).includes('pixel limit')
        ? new Problem('imageTooLarge', { limit: limits.imagePixels / 1e6 })
        : new Problem('pictureUnreadable');
    });
    return { ...facts, ...(bare && { size: await store.put(key, [bare]) }) };
  });
}

async function readImage(path: string, dropsMetadata: boolean) {
  const image = await openImage(path);
  const { autoOrient, exif, xmp, iptc, format, pages = 1 } = await image.metadata();
  if (format === 'jpeg') image.jpeg({ quality: 92 });
  const isRewritten = dropsMetadata && pages === 1 && Boolean(exif ?? xmp ?? iptc);
  return {
    ...autoOrient,
    blurHash: await blurHashOf(path),
    bare: isRewritten ? await image.toBuffer() : undefined,
  };
}

/** A new cover is asked for by many at once, and is resized only for the first of them. */
const underWay = new Map<string, Promise<Buffer>>();

/** A WebP copy that is made on first use, and kept beside the original. */
export async function resizedImage(ctx: Context, file: StoredMedia, wanted: number) {
  const width = fittingWidth(Math.min(wanted, file.width ?? wanted));
  const key = resizedKey(file.key, width);
  const copy =
    underWay.get(key) ?? readOrResize(ctx, file, width).finally(() => underWay.delete(key));
  underWay.set(key, copy);
  return { width, bytes: await copy };
}

async function readOrResize({ services: { store } }: Context, file: StoredMedia, width: number) {
  const key = resizedKey(file.key, width);
  const kept = await store.read(key);
  if (kept) return buffer(kept);

  const resize = async (path: string, animated: boolean) =>
    (await openImage(path, animated))
      // WebP holds no more than this.
      .resize({ width, height: 16_383, fit: 'inside', withoutEnlargement: true })
      .webp({ quality: 82 })
      .toBuffer();
  // An animation whose frames together pass the limit on pixels becomes its first frame.
  const bytes = await store.withPath(file.key, (path) =>
    resize(path, true).catch(() => resize(path, false)),
  );
  await store.put(key, [bytes]);
  return bytes;
}
