export const cardTypes = [
  'article',
  'link',
  'file',
  'video',
  'audio',
  'poll',
  'quiz',
  'project',
  'scorm',
  'vilt',
  'video_stream',
  'course',
  'pathways',
  'journey',
  'external_course',
] as const;
export type CardType = (typeof cardTypes)[number];

/** What a course can be made of. */
export const lessonTypes = [
  'article',
  'video',
  'audio',
  'file',
  'link',
  'quiz',
  'poll',
  'project',
  'scorm',
] as const satisfies CardType[];

/** What can be shown to someone with no account, since it keeps no answers. */
export const publicTypes: readonly CardType[] = ['article', 'link', 'file', 'video', 'audio'];

/** `processing` waits for its files to be scanned, and `error` has one that was blocked. Neither has ever been published. */
export const cardStatuses = [
  'draft',
  'processing',
  'error',
  'published',
  'archived',
  'deleted',
] as const;
export type CardStatus = (typeof cardStatuses)[number];

export const audiences = ['everyone', 'chosen', 'public'] as const;
export type CardAudience = (typeof audiences)[number];

export const durationBuckets = ['0-10m', '10m-1h', '1-6h', '6-24h', '24h-plus'] as const;
export type DurationBucket = (typeof durationBuckets)[number];

/** A bucket holds what is longer than its first figure, and no longer than its second. */
export const bucketMinutes: Record<DurationBucket, [over: number, upTo: number]> = {
  '0-10m': [0, 10],
  '10m-1h': [10, 60],
  '1-6h': [60, 360],
  '6-24h': [360, 1440],
  '24h-plus': [1440, 2 ** 31 - 1],
};

/** Languages that content can be marked with. */
export const contentLanguages =
  `ar bg bn ca cs da de el en es et fa fi fil fr he hi hr hu id it ja ko lt lv ms nb nl pl pt ro ru
  sk sl sr sv sw ta th tr uk ur vi zh`.split(/\s+/);
