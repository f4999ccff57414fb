import type { Generated, Selectable } from 'kysely';
import type { Failure } from '#contract/common.ts';
import type { ImportLayout } from '#contract/import-file.ts';
import type {
  ImportChange,
  ImportOptions,
  ImportState,
  ImportSummary,
  RowOutcome,
} from '#contract/people-import.ts';
import type { Jsonb } from '#platform/db/sql.ts';
import type { Note, StagedPerson } from './model.ts';

interface PeopleImportsTable {
  id: Generated<number>;
  /** The import is removed with its file. The audit log keeps the counts. */
  fileId: number;
  state: ImportState;
  /** Counts the previews begun, so that one which has been overtaken stops writing. */
  run: Generated<number>;
  progress: Generated<number>;
  layout: Jsonb<ImportLayout>;
  options: Jsonb<ImportOptions>;
  summary: Jsonb<ImportSummary | null>;
  failure: Jsonb<Failure | null>;
  /** The state of the directory that the preview was made against. */
  directoryStamp: string | null;
  /** Whose access the preview was checked against. */
  requestedBy: number | null;
  createdAt: Date;
}

export type ImportRecord = Selectable<PeopleImportsTable>;

declare module '#platform/db/kysely.ts' {
  interface Tables {
    peopleImports: PeopleImportsTable;
    /** The preview, which is also exactly what gets applied. */
    peopleImportRows: {
      importId: number;
      position: number;
      row: number | null;
      outcome: RowOutcome;
      name: string;
      personId: number | null;
      person: Jsonb<StagedPerson | null>;
      changes: Jsonb<ImportChange[]>;
      notes: Jsonb<Note[]>;
    };
  }
}
