import type { Generated } from 'kysely';
import type { SubmissionState } from '#contract/submissions.ts';
import type { Jsonb } from '#platform/db/sql.ts';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** Work handed in for a project card. Handing in again adds a row, so the rows are the history. */
    submissions: {
      id: Generated<number>;
      enrolmentId: number;
      cardVersion: number;
      state: SubmissionState;
      text: string;
      link: string;
      fileIds: Jsonb<number[]>;
      submittedAt: Date;
      reviewerId: number | null;
      reviewedAt: Date | null;
      feedback: Generated<string>;
      score: number | null;
    };
  }
}
