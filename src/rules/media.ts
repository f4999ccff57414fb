import { isTypeAllowed, kindOfType, typesOfExtension, type FileKind } from './file-types.ts';
import { inMegabytes } from './limits.ts';
import type { MessageParams } from './messages.ts';
import type { ProblemCode } from './problems.ts';

export const fileUrl = (id: number) => `/api/v1/files/${id}/content`;

/** Images are resized to these alone, so that each has only a few copies. */
export const imageWidths = [160, 320, 640, 1280, 1920] as const;

export const fittingWidth = (wanted: number) =>
  imageWidths.find((width) => width >= wanted) ?? 1920;

export const defaultImageCount = 12;
export const defaultImageUrl = (number: number) => `/api/v1/default-images/${number}`;

export const stockImageOrigin = 'https://images.unsplash.com';
export const stockSiteOrigin = 'https://unsplash.com';

/** Unsplash asks that every link to it says where it comes from. */
export function withReferral(address: string): string {
  const url = new URL(address);
  url.searchParams.set('utm_source', 'trellis');
  url.searchParams.set('utm_medium', 'referral');
  return url.href;
}

/** The image dialog's rules. The least size and the preview are for covers. */
export const pictureRules = {
  types: ['image/jpeg', 'image/png'] as readonly string[],
  bytesBelow: 5_000_000,
  least: { width: 266, height: 114 },
  preview: { width: 180, height: 76 },
  stockPageSize: 30,
  searchDelayMs: 500,
};

export const uploadSources = [
  'local',
  'library',
  'image_search',
  'url',
  'cloud_drives',
  'webcam',
  'video',
  'audio',
] as const;
export type UploadSource = (typeof uploadSources)[number];

/** `file` is anything allowed. `picture` and `cover` are images under the image dialog's rules. */
export const uploadTypes = [
  'file',
  'image',
  'video',
  'audio',
  'pdf',
  'captions',
  'picture',
  'cover',
] as const;
export type UploadType = (typeof uploadTypes)[number];

export const isPicture = (uploadType: UploadType | undefined) =>
  uploadType === 'picture' || uploadType === 'cover';

/** An organisation's settings, and what one field asks for. */
export interface UploadRules {
  allowedTypes: readonly string[];
  maxBytes: number;
  maxNameLength: number;
  uploadType?: UploadType;
  kinds?: readonly FileKind[];
}

export interface Refusal {
  code: ProblemCode;
  params?: MessageParams;
}

/** Without folders, characters that hide or reorder text, and the trailing dots that Windows drops. */
export function tidyFileName(name: string): string {
  const last = name.toWellFormed().normalize('NFC').split(/[/\\]/).at(-1) ?? '';
  return last
    .replaceAll(/[\p{Cc}\u200B\u200E\u200F\u202A-\u202E\u2066-\u2069\uFEFF]/gu, '')
    .replace(/(?<![\s.])[\s.]+$/, '')
    .trim();
}

const suffixesOf = (name: string) =>
  name
    .toLowerCase()
    .split('.')
    .slice(1)
    .map((suffix) => suffix.trim());

export const extensionOf = (name: string) => suffixesOf(name).at(-1) ?? '';

function refusalOfName(name: string, { maxNameLength }: UploadRules): Refusal | undefined {
  if (Array.from(name).length > maxNameLength)
    return { code: 'FileNameIsTooLong', params: { limit: maxNameLength } };
  const inner = suffixesOf(name).at(-2) ?? '';
  return typesOfExtension(inner).length > 0 ? { code: 'FileHasDoubleExtension' } : undefined;
}

export function refusalOfSize(size: number, rules: UploadRules): Refusal | undefined {
  if (size === 0) return { code: 'fileEmpty' };
  if (isPicture(rules.uploadType) && size >= pictureRules.bytesBelow)
    return { code: 'pictureTooHeavy' };
  return size > rules.maxBytes
    ? { code: 'fileTooLarge', params: { limit: inMegabytes(rules.maxBytes) } }
    : undefined;
}

export function refusalOfType(contentType: string, rules: UploadRules): Refusal | undefined {
  const { uploadType = 'file', kinds, allowedTypes } = rules;
  if (isPicture(uploadType) && !pictureRules.types.includes(contentType))
    return { code: 'pictureNotJpegOrPng' };
  const kind = kindOfType(contentType);
  const fits =
    isTypeAllowed(contentType, allowedTypes) &&
    (kinds?.includes(kind) ?? true) &&
    ['file', 'picture', 'cover', kind].includes(uploadType);
  return fits ? undefined : { code: 'NotAValidFileType' };
}

export function refusalOfCover(size: { width: number; height: number }): Refusal | undefined {
  const { least } = pictureRules;
  return size.width < least.width || size.height < least.height
    ? { code: 'pictureTooSmall', params: least }
    : undefined;
}

/** What can be told before a file is sent. The server goes on to look at its bytes. */
export function refusalOfFile(
  file: { name: string; size: number | undefined },
  rules: UploadRules,
): Refusal | undefined {
  const name = tidyFileName(file.name);
  const byType = typesOfExtension(extensionOf(name)).map((type) => refusalOfType(type, rules));
  return (
    refusalOfName(name, rules) ??
    (byType.every(Boolean) ? byType[0] : undefined) ??
    (file.size === undefined ? undefined : refusalOfSize(file.size, rules))
  );
}
