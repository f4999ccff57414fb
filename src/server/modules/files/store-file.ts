import { buffer } from 'node:stream/consumers';
import type { FileKind, MediaFile } from '#contract/media.ts';
import { readSetting } from '#modules/org/api.ts';
import { fromNow } from '#platform/clock.ts';
import { transaction, type Context } from '#platform/context.ts';
import { measured, type Content } from '#platform/file-store/store.ts';
import { enqueue } from '#platform/jobs.ts';
import { Problem } from '#platform/problem.ts';
import { kindOfType } from '#rules/file-types.ts';
import { limits } from '#rules/limits.ts';
import * as media from '#rules/media.ts';
import { toWebVtt } from './captions.ts';
import {
  mayBeDocument,
  nameForType,
  peek,
  typeOfContent,
  typeOfWholeFile,
} from './content-type.ts';
import { inspectImage } from './images.ts';
import { describeFile } from './read-files.ts';
import { receiveFile } from './receive-file.ts';
import { isTooLargeToScan, scanFile } from './scan-file.ts';
import { readUploadRules, unscannedFiles } from './settings.ts';
import type { StoredFile, StoredMedia } from './tables.ts';

export interface NewFile {
  name: string;
  content: Content | Uint8Array;
  kinds?: readonly FileKind[];
  uploadType?: media.UploadType;
  /** What the sender announced, by which a file can be refused before it is read. */
  declaredSize?: number;
  source?: media.UploadSource;
  /** It is to be shown to many, so an image loses its metadata. */
  isPublished?: boolean;
  key?: string;
}

export function refuseIf(refusal: media.Refusal | undefined): void {
  if (refusal) throw new Problem(refusal.code, refusal.params);
}

/** Checks and stores a file, which expires unless it is attached to something. Call it outside a transaction. */
export async function storeFile(ctx: Context, file: NewFile): Promise<MediaFile> {
  return describeFile(ctx, await storeMedia(ctx, file));
}

export async function storeMedia(ctx: Context, file: NewFile): Promise<StoredMedia> {
  const { kinds, uploadType, declaredSize, content } = file;
  const rules = { ...(await readUploadRules(ctx)), kinds, uploadType };
  const name = media.tidyFileName(file.name);
  const blocksUnscanned = (await readSetting(ctx, unscannedFiles)) === 'block';
  const checkSize = (size: number) => {
    refuseIf(media.refusalOfSize(size, rules));
    if (blocksUnscanned && isTooLargeToScan(ctx, size)) throw new Problem('fileUnscanned');
  };
  refuseIf(media.refusalOfFile({ name, size: undefined }, rules));
  if (declaredSize !== undefined) checkSize(declaredSize);

  return receiveFile(ctx, { name, key: file.key }, async ({ id, key }) => {
    const sent = watched(content instanceof Uint8Array ? [content] : content, checkSize);
    const { contentType, ...stored } = await storeBytes(ctx, { key, name }, sent, rules);
    const kind = kindOfType(contentType);
    const isPublished = file.isPublished === true || media.isPicture(uploadType);
    const image = kind === 'image' ? await inspectImage(ctx, key, isPublished) : undefined;
    if (image && uploadType === 'cover') refuseIf(media.refusalOfCover(image));

    return transaction(ctx, async (trx) => {
      const hasScanner = trx.services.config.clamd !== undefined;
      const row = await trx.db
        .updateTable('files')
        .set({
          ...stored,
          ...image,
          contentType,
          kind,
          source: file.source,
          isComplete: true,
          scan: hasScanner ? 'processing' : 'not_required',
          expiresAt: fromNow(trx.clock, limits.unusedFileHours, 'hours'),
        })
        .where('id', '=', id)
        .returningAll()
        .executeTakeFirstOrThrow();
      if (hasScanner) await enqueue(trx, scanFile, { fileId: id });
      return { ...row, contentType, kind };
    });
  });
}

async function* watched(content: Content, checkSize: (soFar: number) => void) {
  const meter = measured(content);
  for await (const chunk of meter) {
    if (meter.size > 0) checkSize(meter.size);
    yield chunk;
  }
  checkSize(meter.size);
}

async function storeBytes(
  { services: { store } }: Context,
  { key, name }: Pick<StoredFile, 'key' | 'name'>,
  content: Content,
  rules: media.UploadRules,
) {
  const accept = (contentType: string) => {
    refuseIf(media.refusalOfType(contentType, rules));
    return { contentType, name: nameForType(name, contentType) };
  };
  const { head, whole, close } = await peek(content);
  try {
    const type = await typeOfContent(head, name);
    if (mayBeDocument(type, name)) {
      const size = await store.put(key, whole);
      return { ...accept(await store.withPath(key, typeOfWholeFile)), size };
    }
    const accepted = accept(type);
    if (kindOfType(type) !== 'captions') return { ...accepted, size: await store.put(key, whole) };

    const captions = toWebVtt(await buffer(measured(whole, limits.captionsBytes)));
    if (!captions) throw new Problem('captionsUnreadable');
    const size = await store.put(key, [Buffer.from(captions)]);
    return { contentType: 'text/vtt', name: nameForType(name, 'text/vtt'), size };
  } finally {
    await close();
  }
}
