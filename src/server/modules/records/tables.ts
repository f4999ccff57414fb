import type { ColumnType, Generated, Selectable } from 'kysely';
import type { Failure } from '#contract/common.ts';
import type {
  HistoryOptions,
  HistoryState,
  HistorySummary,
  HistoryTotals,
} from '#contract/history-import.ts';
import type { ImportLayout } from '#contract/import-file.ts';
import type { Jsonb } from '#platform/db/sql.ts';
import type { CourseMatch, HistoryNote, HistoryOutcome } from '#rules/history-import.ts';

interface HistoryImportsTable {
  id: Generated<number>;
  /** Null once the file has expired. Its rows then go too, and the totals stay. */
  fileId: number | null;
  fileName: string;
  state: HistoryState;
  /** Counts the steps begun, so that one which has been overtaken stops writing. */
  run: Generated<number>;
  progress: Generated<number>;
  layout: Jsonb<ImportLayout>;
  options: Jsonb<HistoryOptions>;
  summary: Jsonb<HistorySummary | null>;
  failure: Jsonb<Failure | null>;
  /** Whose own rows the preview rejected. */
  requestedBy: number | null;
  createdAt: Date;
}
export type HistoryImportRecord = Selectable<HistoryImportsTable>;

declare module '#platform/db/kysely.ts' {
  interface Tables {
    historyImports: HistoryImportsTable;
    /** Each distinct course of a file, numbered from 1, and the card that it is taken for. */
    historyImportCourses: {
      importId: number;
      course: number;
      key: string;
      /** Courses with the same one share a record-only card. */
      nameKey: string;
      code: string;
      title: string;
      match: CourseMatch;
      cardId: number | null;
      /** The credit of a row that gives none. */
      usualMinutes: number;
      totals: Jsonb<HistoryTotals | null>;
    };
    /** The preview, which is also what gets applied. */
    historyImportRows: {
      importId: number;
      row: number;
      course: number;
      outcome: HistoryOutcome;
      /** Why the row itself cannot be used. Without one, its outcome follows from its course and from what is recorded. */
      note: Jsonb<HistoryNote | null>;
      writtenPerson: string;
      personId: number | null;
      day: string | null;
      completedAt: Date | null;
      score: ColumnType<string | null, number | null>;
      /** Null for the card's own. */
      creditMinutes: number | null;
      expiresOn: string | null;
    };
    /** The card that each course of earlier files was taken for. */
    courseNames: { id: Generated<number>; key: string; cardId: number };
    /** Where a completion of training done elsewhere came from. All from `importId` on are null for one recorded by hand. */
    completionOrigins: {
      completionId: number;
      recordedBy: number | null;
      reason: string | null;
      importId: number | null;
      row: number | null;
      personId: number | null;
      cardId: number | null;
      courseNameId: number | null;
      /** As the file wrote it, so that no choice of zone makes it another. Unique with the person and the card. */
      day: string | null;
    };
  }
}
