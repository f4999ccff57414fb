export const fileKinds = ['image', 'video', 'audio', 'pdf', 'captions', 'other'] as const;
export type FileKind = (typeof fileKinds)[number];

const office = 'application/vnd.openxmlformats-officedocument';
const openDocument = 'application/vnd.oasis.opendocument';

/** The types that an organisation allows at first, by kind, each with its extensions, the usual one first. */
const usualTypes: Record<FileKind, Record<string, string>> = {
  image: {
    'image/jpeg': 'jpg jpeg jfif',
    'image/png': 'png',
    'image/gif': 'gif',
    'image/webp': 'webp',
    'image/avif': 'avif',
  },
  video: {
    'video/mp4': 'mp4 m4v',
    'video/webm': 'webm',
    'video/quicktime': 'mov',
    'video/ogg': 'ogv ogg',
  },
  audio: {
    'audio/mpeg': 'mp3',
    'audio/mp4': 'm4a mp4',
    'audio/aac': 'aac',
    'audio/wav': 'wav',
    'audio/ogg': 'ogg oga opus',
    'audio/webm': 'weba webm',
    'audio/flac': 'flac',
  },
  pdf: { 'application/pdf': 'pdf' },
  captions: { 'text/vtt': 'vtt', 'application/x-subrip': 'srt' },
  other: {
    [`${office}.wordprocessingml.document`]: 'docx',
    [`${office}.spreadsheetml.sheet`]: 'xlsx',
    [`${office}.presentationml.presentation`]: 'pptx',
    [`${openDocument}.text`]: 'odt',
    [`${openDocument}.spreadsheet`]: 'ods',
    [`${openDocument}.presentation`]: 'odp',
    'application/msword': 'doc',
    'application/vnd.ms-excel': 'xls',
    'application/vnd.ms-powerpoint': 'ppt',
    'application/rtf': 'rtf',
    'application/epub+zip': 'epub',
    'application/zip': 'zip',
    'text/csv': 'csv tsv',
    'text/plain': 'txt md json xml log',
  },
};

/** Others that are known by their extension. An administrator can allow them, and they are only ever downloaded. */
const otherTypes: Record<string, string> = {
  'text/html': 'html htm xhtml mht',
  'image/svg+xml': 'svg',
  'image/bmp': 'bmp',
  'image/tiff': 'tif tiff',
  'image/heic': 'heic',
  'video/vnd.avi': 'avi',
  'video/matroska': 'mkv',
  'application/gzip': 'gz tgz',
  'application/x-tar': 'tar',
  'application/x-7z-compressed': '7z',
  'application/x-rar-compressed': 'rar',
  'application/java-archive': 'jar',
  'application/x-msdownload': 'exe dll scr pif cpl msi lnk',
  'text/x-script': 'bat cmd ps1 vbs vbe js jse wsf hta reg sh php url scf',
};

export const usualContentTypes = Object.values(usualTypes).flatMap((types) => Object.keys(types));

const extensions = new Map(
  [...Object.values(usualTypes), otherTypes]
    .flatMap((types) => Object.entries(types))
    .map(([type, list]) => [type, list.split(' ')]),
);

/** Only what a browser can show or play has a kind of its own. */
export const kindOfType = (contentType: string): FileKind =>
  fileKinds.find((kind) => Object.hasOwn(usualTypes[kind], contentType)) ?? 'other';

export const extensionsOfType = (contentType: string) => extensions.get(contentType) ?? [];

export const typesOfExtension = (extension: string) =>
  [...extensions].filter(([, list]) => list.includes(extension)).map(([type]) => type);

/** A pattern is a type, a family such as `image/*`, or everything. */
export const isTypeAllowed = (contentType: string, patterns: readonly string[]) =>
  patterns.some((pattern) =>
    ['*/*', contentType, contentType.replace(/\/.*/, '/*')].includes(pattern),
  );
