import type { Generated } from 'kysely';

export type CompletionSource = 'self';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** One person's taking of one card. `completedAt` repeats the completion's, for lists. */
    enrolments: {
      id: Generated<number>;
      personId: number;
      cardId: number;
      cycle: Generated<number>;
      startedAt: Date;
      completedAt: Date | null;
    };
    /** Append-only: the permanent record. */
    completions: {
      id: Generated<number>;
      enrolmentId: number;
      personId: number;
      cardId: number;
      cardVersion: number;
      completedAt: Date;
      recordedAt: Date;
      score: string | null;
      source: CompletionSource;
    };
  }
}
