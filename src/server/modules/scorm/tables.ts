import type { Generated } from 'kysely';
import type { Failure } from '#contract/common.ts';
import type { ScormCourse, ScormReport } from '#contract/scorm-course.ts';
import type { ItemState, TracedCall } from '#contract/scorm-saves.ts';
import type { Jsonb } from '#platform/db/sql.ts';
import type { Mark } from '#rules/scorm/results.ts';

/** One file of a package, and where its bytes are in the package's bundle. */
export interface BundledFile {
  path: string;
  position: number;
  storedSize: number;
  size: number;
  isGzipped: boolean;
}

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** What became of one zip. It goes when the zip does, and one that failed outlives its zip by a week. */
    scormPackages: {
      id: Generated<number>;
      fileId: number | null;
      name: string;
      state: 'waiting' | 'unpacking' | 'ready' | 'failed';
      percent: Generated<number>;
      failure: Jsonb<Failure | null>;
      course: Jsonb<ScormCourse | null>;
      report: Jsonb<ScormReport | null>;
      createdAt: Date;
    };
    /** Someone's request for a package. A zip in the media hub can be asked for by many, and is unpacked once. */
    scormImports: {
      id: Generated<number>;
      packageId: number;
      importedBy: number;
      createsCard: boolean;
      cardId: number | null;
      createdAt: Date;
    };
    scormFiles: BundledFile & { packageId: number; foldedPath: string };
    /** One go at a whole course, over any number of visits. It stays with the package on which it began. */
    scormAttempts: {
      id: Generated<number>;
      enrolmentId: number;
      packageId: number;
      cardVersion: number;
      itemCount: number;
      completion: Generated<Mark['completion']>;
      success: Generated<Mark['success']>;
      score: number | null;
      percent: Generated<number>;
      seconds: Generated<number>;
      currentItem: number | null;
      sequencing: string | null;
      /** Of the token that the latest visit was given. */
      writerHash: string | null;
      visit: Generated<number>;
      visitedAt: Date;
      storedVisit: Generated<number>;
      storedNumber: Generated<number>;
      saves: Generated<number>;
      startedAt: Date;
      savedAt: Date;
      /** When it met the card's rule. */
      earnedAt: Date | null;
      /** When it gave way to a fresh attempt in the same enrolment. */
      endedAt: Date | null;
    };
    scormItems: {
      attemptId: number;
      item: number;
      round: number;
      state: Jsonb<ItemState>;
      /** As a JSON string, since compressed data holds characters that `text` cannot. */
      suspendData: string | null;
    };
    /** Interactions. Those of earlier rounds are kept. */
    scormAnswers: {
      attemptId: number;
      item: number;
      round: number;
      position: number;
      fields: Jsonb<Record<string, string>>;
    };
    /** The calls that came with each save. Slots are used in a ring, so a trace cannot grow without end. */
    scormTraces: {
      attemptId: number;
      slot: number;
      visit: number;
      visitedAt: Date;
      calls: Jsonb<TracedCall[]>;
    };
  }
}
