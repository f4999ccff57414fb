import type { Generated } from 'kysely';
import type { Jsonb } from '#platform/db/sql.ts';
import type { Draw } from '#rules/quiz-paper.ts';
import type { Answer, Outcome } from '#rules/quiz.ts';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    quizAttempts: {
      id: Generated<number>;
      enrolmentId: number;
      number: number;
      /** Its questions and pass mark are that version's, whatever has been published since. */
      cardVersion: number;
      draw: Jsonb<Draw>;
      answers: Jsonb<Answer[]>;
      startedAt: Date;
      finishedAt: Date | null;
      outcome: Outcome | null;
      score: number | null;
      /** Question ids, which outlast versions, for counting what is missed. */
      askedIds: string[];
      missedIds: Generated<string[]>;
    };
    /** The attempt with this number is allowed, whatever the quiz's limit is or becomes. */
    quizGrants: { enrolmentId: number; number: number };
  }
}
