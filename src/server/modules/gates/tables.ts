import type { Generated } from 'kysely';
import type { ConfirmationMethod } from '#contract/confirmation.ts';
import type { Gate } from '#rules/gates.ts';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** The cards that each published card's gates name, for following them backwards. The gates themselves are in its `terms`. */
    cardRequirements: { cardId: number; requiredId: number };
    /** Append-only. The learner's own steps are written as they are taken, and all others at completion. */
    gatePasses: {
      id: Generated<number>;
      enrolmentId: number;
      /** The enrolment's, at the time. What was signed for a result that was then taken back does not count for the next. */
      finishCount: number;
      gate: Gate;
      cardVersion: number;
      passedAt: Date;
      /** Of the card that the gate asked for. */
      completionId: number | null;
      requestId: number | null;
      approvedBy: number | null;
      statement: Generated<string>;
      method: ConfirmationMethod | null;
    };
    /** Kept apart, so that it can be erased. */
    signerNames: { passId: number; name: string };
    /** Nothing here leads to a person: the id is random, and there is no time of day. */
    evaluationAnswers: {
      responseId: string;
      position: number;
      cardId: number;
      questionId: string;
      question: string;
      rating: number | null;
      text: string | null;
      answeredOn: string;
    };
  }
}
