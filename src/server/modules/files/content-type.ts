import { fileTypeFromBuffer, fileTypeFromFile } from 'file-type';
import type { Content } from '#platform/file-store/store.ts';
import { Problem } from '#platform/problem.ts';
import { extensionsOfType, kindOfType, typesOfExtension } from '#rules/file-types.ts';
import { extensionOf } from '#rules/media.ts';
import { decodeText, isUtf16, startsAsSubRip } from './captions.ts';

const headBytes = 64 * 1024;

/** The start of some content, and then all of it from the beginning. */
export async function peek(content: Content) {
  const rest = (async function* () {
    yield* content;
  })();
  const chunks: Uint8Array[] = [];
  for (let size = 0; size < headBytes;) {
    const next = await rest.next();
    if (next.done) break;
    chunks.push(next.value);
    size += next.value.length;
  }
  return {
    head: Buffer.concat(chunks).subarray(0, headBytes),
    whole: (async function* () {
      yield* chunks;
      yield* rest;
    })(),
    /** Lets go of the source, if it was not read to its end. */
    close: () => rest.return(),
  };
}

const otherNames: Record<string, string> = {
  'audio/x-m4a': 'audio/mp4',
  'video/x-m4v': 'video/mp4',
  'image/apng': 'image/png',
};
const plainName = (mime: string) => otherNames[mime] ?? mime.replace(/;.*/, '');

function typeOfText(head: Buffer, named: string | undefined): string | undefined {
  if (head.includes(0) && !isUtf16(head)) return undefined;
  const text = decodeText(head);
  // Old text files end in the first of these two, and logs have colours with the second.
  // oxlint-disable-next-line no-control-regex
  if (/[^\P{Cc}\s\u001A\u001B]/u.test(text)) return undefined;
  const start = text.trimStart().slice(0, 2000);
  if (start.startsWith('WEBVTT')) return 'text/vtt';
  if (startsAsSubRip(start)) return 'application/x-subrip';
  if (start.startsWith('<') && /<(!doctype html|html|head|body|script)[\s>]/i.test(start))
    return 'text/html';
  if (start.startsWith('<') && /<svg[\s>]/i.test(start)) return 'image/svg+xml';
  // One kind of text cannot be told from another, and what a computer does with it follows its name.
  return named?.startsWith('text/') && named !== 'text/vtt' ? named : 'text/plain';
}

const oldOfficeExtensions = new Set(['doc', 'xls', 'ppt']);

/** What the bytes are. The name only chooses between types that begin alike. */
export async function typeOfContent(head: Buffer, name: string): Promise<string> {
  const extension = extensionOf(name);
  const [named] = typesOfExtension(extension);
  const found = await fileTypeFromBuffer(head).catch(() => undefined);
  const type = found && plainName(found.mime);

  // Sound alone comes in the same containers as video.
  const tracks = head.toString('latin1');
  if (type === 'video/webm' && /A_(OPUS|VORBIS)/.test(tracks) && !/V_(VP|AV1|MPEG)/.test(tracks))
    return 'audio/webm';
  if (type === 'video/mp4' && extension === 'm4a' && !/hdlr\0{8}vide/.test(tracks))
    return 'audio/mp4';
  if (type === 'application/x-cfb' && named && oldOfficeExtensions.has(extension)) return named;

  // Text is asked first, because "BMW,Munich" begins as a bitmap does. A PDF or an RTF file can be all text.
  if (type === 'application/pdf' || type === 'application/rtf') return type;
  return typeOfText(head, named) ?? type ?? 'application/octet-stream';
}

/** A document that is a zip inside may say so only far from its start. */
export const mayBeDocument = (type: string, name: string) =>
  type === 'application/zip' && /^(docx|xlsx|pptx|od[tsp]|epub)$/.test(extensionOf(name));

export const typeOfWholeFile = async (path: string) =>
  (await fileTypeFromFile(path).catch(() => undefined))?.mime ?? 'application/zip';

/** A name that ends as its content does. A JPEG called `.png` is renamed, and a program called `.png` is refused. */
export function nameForType(name: string, type: string): string {
  const extension = extensionOf(name);
  const own = extensionsOfType(type);
  const named = typesOfExtension(extension);
  if (own.includes(extension)) return name;
  if (named.length === 0) {
    const isKept = own.length === 0 || (type === 'text/plain' && extension !== '');
    return isKept ? name || 'file' : `${name || 'file'}.${own[0]}`;
  }

  const family = (each: string) => kindOfType(each).replace('audio', 'video');
  const isAlike = family(type) !== 'other' && named.some((each) => family(each) === family(type));
  if (!isAlike && !(family(type) === 'captions' && extension === 'txt'))
    throw new Problem('fileNotAsNamed', { extension });
  return name.replace(/[^.]*$/, own[0] ?? '');
}
