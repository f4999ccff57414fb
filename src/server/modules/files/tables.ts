import type { Generated, Selectable } from 'kysely';

interface FilesTable {
  id: Generated<number>;
  /** Where the file store has the bytes. */
  key: string;
  name: string;
  size: number;
  uploadedBy: number | null;
  createdAt: Date;
  expiresAt: Date | null;
}

export type StoredFile = Selectable<FilesTable>;

declare module '#platform/db/kysely.ts' {
  interface Tables {
    files: FilesTable;
  }
}
