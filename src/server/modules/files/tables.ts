import type { Generated, Selectable } from 'kysely';
import type { FileKind, MediaFile } from '#contract/media.ts';

interface FilesTable {
  id: Generated<number>;
  /** Where the file store has the bytes. */
  key: string;
  name: string;
  size: number;
  uploadedBy: number | null;
  createdAt: Date;
  expiresAt: Date | null;
  /** The row is written before the bytes, so that what a crash leaves of them can be found. */
  isComplete: Generated<boolean>;
  /** Null, as is `kind`, for an import file, which can be neither attached nor downloaded. */
  contentType: string | null;
  kind: FileKind | null;
  source: string | null;
  scan: Generated<MediaFile['scan']>;
  width: number | null;
  height: number | null;
  blurHash: string | null;
}

export type StoredFile = Selectable<FilesTable>;
export type StoredMedia = StoredFile & { contentType: string; kind: FileKind };

declare module '#platform/db/kysely.ts' {
  interface Tables {
    files: FilesTable;
    fileLinks: { ownerKind: string; ownerId: number; fileId: number };
    libraryFiles: { fileId: number; title: string; alt: string; search: string; addedAt: Date };
  }
}
