import { picture as pictureSchema, type Picture } from '#contract/media.ts';
import type { Context } from '#platform/context.ts';
import { found, Problem } from '#platform/problem.ts';
import { fileUrl, stockImageOrigin, stockSiteOrigin, withReferral } from '#rules/media.ts';
import { findDefaultPicture } from './default-images.ts';
import { isInLibrary, replaceFiles, type Owner } from './links.ts';
import { findMedia } from './read-files.ts';
import type { StoredFile } from './tables.ts';

export const asPicture = (
  { id, blurHash }: StoredFile,
  source: 'upload' | 'library',
  alt: string,
): Picture => ({ source, fileId: id, url: fileUrl(id), alt, blurHash, credit: null });

/** It does not ask whose file this is: `attachFiles` does. */
export async function pictureOfFile(ctx: Context, fileId: number, alt = ''): Promise<Picture> {
  const file = await findMedia(ctx, fileId);
  if (file.kind !== 'image') throw new Problem('pictureInvalid');
  return asPicture(file, (await isInLibrary(ctx, fileId)) ? 'library' : 'upload', alt);
}

function addressAt(origin: string, address: string): string {
  const url = URL.parse(address);
  if (url?.origin !== origin || url.username || url.password) throw new Problem('pictureInvalid');
  return url.href;
}

/** The picture as it may be stored. Attach its file, if it has one, in the same transaction. */
export async function checkPicture(ctx: Context, picture: Picture): Promise<Picture> {
  const { source, fileId, url, alt, blurHash, credit } = picture;
  if (source !== 'stock')
    return fileId === null
      ? { ...(await findDefaultPicture(url)), alt }
      : pictureOfFile(ctx, fileId, alt);

  if (!credit?.name) throw new Problem('pictureInvalid');
  const stock = {
    source,
    fileId: null,
    url: addressAt(stockImageOrigin, url),
    alt,
    blurHash,
    credit: { name: credit.name, url: withReferral(addressAt(stockSiteOrigin, credit.url)) },
  };
  // An address can outgrow its limit when it is escaped.
  return found(pictureSchema.safeParse(stock).data, 'pictureInvalid');
}

/** For an owner whose only file is its picture. Store what this returns in the same transaction. */
export async function replacePicture(
  ctx: Context,
  owner: Owner,
  given: Picture | null,
): Promise<Picture | null> {
  const picture = given && (await checkPicture(ctx, given));
  const fileIds = picture?.fileId ? [picture.fileId] : [];
  await replaceFiles(ctx, owner, fileIds);
  return picture;
}
