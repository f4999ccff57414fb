import type { Generated } from 'kysely';
import type { CourseSource, Tracking } from '#contract/course-sources.ts';
import type { Jsonb } from '#platform/db/sql.ts';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    courseSources: {
      id: Generated<number>;
      name: string;
      tracking: Tracking;
      progressUrl: string;
      sealedToken: string | null;
      pushKeyHash: string | null;
      latestImport: Jsonb<CourseSource['latestImport']>;
      version: Generated<number>;
      /** The row stays, for the courses that people have completed. */
      removedAt: Date | null;
    };
    externalCourses: {
      cardId: number;
      sourceId: number;
      externalId: string;
      launchUrl: string;
      /** Of the catalogue's row as it was last imported. While that stays the same, edits made here are left alone. */
      rowHash: string;
      /** An import archived it, so an import may bring it back. One that a curator archived stays so. */
      isWithdrawn: Generated<boolean>;
    };
  }
}
