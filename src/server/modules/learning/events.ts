import { defineEvent } from '#platform/events.ts';

/** Published at every step that someone takes in a card, and not only the first. */
export const cardStarted = defineEvent<{
  personId: number;
  cardId: number;
  courseId: number | null;
}>('learning.card-started');

/** Someone's first step in a card. The enrolments that retraining makes for everyone are not announced. */
export const enrolmentBegun = defineEvent<{ enrolmentId: number }>('learning.enrolment-begun');

export const cardCompleted = defineEvent<{
  completionId: number;
  personId: number;
  cardId: number;
}>('learning.card-completed');

export const completionCorrected = defineEvent<{
  correctionId: number;
  completionId: number;
  personId: number;
  cardId: number;
  isVoid: boolean;
  reason: string;
}>('learning.completion-corrected');

/**
 * Training that was done elsewhere has been recorded, from a file or by hand, for up to a few thousand people. No `cardCompleted` follows.
 * One that `isCurrent` makes its card completed for that person, and the others are only history.
 */
export const completionsImported = defineEvent<{
  completions: { completionId: number; personId: number; cardId: number; isCurrent: boolean }[];
}>('learning.completions-imported');

/** A result that gates were holding has been taken back. */
export const finishWithdrawn = defineEvent<{ enrolmentId: number }>('learning.finish-withdrawn');

/** One person is to take these cards afresh. When everyone is, `retrainingPublished` says so instead. */
export const enrolmentsEnded = defineEvent<{ enrolmentIds: number[] }>('learning.enrolments-ended');
