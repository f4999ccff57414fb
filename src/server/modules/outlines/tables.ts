import type { ColumnType, RawBuilder } from 'kysely';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** What each published outline holds, for rolling up. Its sections and order are in the card's own `parts`. */
    outlineItems: { outlineId: number; cardId: number; isOptional: boolean };
    /** Where one enrolment in an outline has got to. What is done is never stored here, but read from its items. */
    outlinePlaces: {
      enrolmentId: number;
      lastOpenedId: number | null;
      /** Lessons that were completed, and then started afresh for a better score. */
      retakenIds: ColumnType<number[], RawBuilder<number[]> | undefined, RawBuilder<number[]>>;
      /** Counted from 0. */
      announcedWeek: number | null;
    };
  }
}
