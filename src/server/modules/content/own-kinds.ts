import type { CardFields } from '#contract/authoring.ts';
import type { FileKind } from '#contract/media.ts';
import { findFiles } from '#modules/files/api.ts';
import type { Context } from '#platform/context.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import { plainText } from '#platform/rich-text.ts';
import { isWebAddress } from '#rules/paths.ts';
import type { CardKind } from './kinds.ts';

const wordsPerMinute = 200;

const article: CardKind = {
  type: 'article',
  isSelfCompleted: true,
  async publish(_ctx, _id, { body }) {
    if (plainText(body) === '' && !/<(img|iframe)\b/.test(body))
      throw invalidField('body', 'required');
  },
  async estimateMinutes(_ctx, { body }) {
    // Chinese, Japanese and Thai have no spaces, and about two characters to a word.
    const words = plainText(body).match(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]{1,2}|\S+/gu);
    return words && Math.ceil(words.length / wordsPerMinute);
  },
};

const link: CardKind = {
  type: 'link',
  isSelfCompleted: true,
  async publish(_ctx, _id, { url }) {
    if (!url || !isWebAddress(url)) throw invalidField('url', url ? 'url' : 'required');
  },
};

const file: CardKind = {
  type: 'file',
  part: 'attachment',
  isSelfCompleted: true,
  fileIds: (fields) => (fields.attachment?.fileId ? [fields.attachment.fileId] : []),
  async publish(_ctx, _id, fields) {
    if (!fields.attachment?.fileId) throw invalidField('attachment.fileId', 'required');
  },
};

async function checkKind(ctx: Context, field: string, fileId: number, kind: FileKind) {
  const [given] = await findFiles(ctx, [fileId]);
  if (given?.kind !== kind) throw invalidField(field, 'wrongKindOfFile');
  return given;
}

const recording = (type: 'video' | 'audio'): CardKind => ({
  type,
  part: 'recording',
  fileIds: ({ recording: part }: CardFields) =>
    [part, ...(part?.captions ?? [])].flatMap((user) => user?.fileId ?? []),
  async publish(ctx, _id, { recording: part }) {
    if (!part?.fileId) throw invalidField('recording.fileId', 'required');
    const { name, availability } = await checkKind(ctx, 'recording.fileId', part.fileId, type);
    // The editor measures it by playing it, which has to wait for the scan.
    if (!part.seconds && availability === 'processing')
      throw new Problem('cardFileProcessing', { name });
    if (!part.seconds) throw invalidField('recording.seconds', 'lengthUnknown');
    for (const { fileId } of part.captions)
      await checkKind(ctx, 'recording.captions', fileId, 'captions');
  },
  estimateMinutes: async (_ctx, { recording: part }) =>
    part?.seconds ? Math.ceil(part.seconds / 60) : null,
});

export const ownKinds = [article, link, file, recording('video'), recording('audio')];
