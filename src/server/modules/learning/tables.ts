import type { ColumnType, Generated, RawBuilder } from 'kysely';
import type { Gains } from '#contract/learning.ts';
import type { Jsonb } from '#platform/db/sql.ts';
import type { Stretch } from '#rules/playback.ts';
import type { CompletionSource } from '#rules/records.ts';

/** What someone earned in a card itself. */
export interface Result {
  source: CompletionSource;
  /** From 0 to 100. */
  score: number | null;
  version: number;
  /** For an outline: an item that it requires was completed with a grade. */
  hasGradedPart?: boolean;
}

interface Completion {
  id: Generated<number>;
  enrolmentId: number;
  personId: number;
  cardId: number;
  cardVersion: number;
  completedAt: Date;
  recordedAt: Date;
  score: ColumnType<string | null, number | null>;
  creditMinutes: number;
  source: CompletionSource;
}

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** One person's taking of one card. Retraining ends it and starts the next cycle, so attempts refer to it. */
    enrolments: {
      id: Generated<number>;
      personId: number;
      cardId: number;
      cycle: number;
      /** At most one for each person and card is. */
      isCurrent: Generated<boolean>;
      percent: Generated<number>;
      startedAt: Date;
      activeAt: Date;
      /** When the card itself was done, if gates then kept the person waiting. */
      finishedAt: Date | null;
      /** How many results have been held, of which all but the last were taken back. */
      finishCount: Generated<number>;
      /** Becomes the completion once the last gate is passed. */
      heldResult: ColumnType<Result | null, never, RawBuilder<Result> | null>;
      /** Repeats the completion's, for lists. */
      completedAt: Date | null;
      /** It was completed with a pass mark or someone's approval, and not by one who wrote the card. */
      isGraded: Generated<boolean>;
      /** When the person last completed the card in an earlier cycle. */
      outdatedCompletionAt: Date | null;
      /** For training done elsewhere: when it stops holding, and the current enrolment that it ended. */
      expiresAt: Date | null;
      replacedId: number | null;
      gains: ColumnType<Gains, never, RawBuilder<Gains>>;
    };
    /** Append-only: the permanent record, as it was first made. */
    completions: Completion;
    /** Append-only. Each says how the whole completion should read, and the latest stands. */
    completionCorrections: Pick<Completion, 'id' | 'completedAt' | 'score' | 'creditMinutes'> & {
      completionId: number;
      isVoid: boolean;
      correctedBy: number | null;
      correctedAt: Date;
    };
    /** Kept apart, so that it can be erased. */
    correctionReasons: { correctionId: number; reason: string };
    /** A view: completions as corrected, without the void ones. */
    standingCompletions: Completion & { isCorrected: boolean };
    /** By file, because seconds played of one recording say nothing about its replacement. */
    playbacks: { enrolmentId: number; fileId: number; position: number; played: Jsonb<Stretch[]> };
  }
}
