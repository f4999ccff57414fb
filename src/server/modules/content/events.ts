import { defineEvent } from '#platform/events.ts';

/** What learners get of a card has changed: it was published, archived, deleted or restored. */
export const cardChanged = defineEvent<{ cardId: number }>('content.card-changed');

/** Comes just before the `cardChanged` of a version that everyone must take afresh. */
export const retrainingPublished = defineEvent<{ cardId: number; version: number; note: string }>(
  'content.retraining-published',
);

/** Its author has published it, and its files are still being scanned. */
export const cardStartedWaiting = defineEvent<{ cardId: number }>('content.card-started-waiting');
