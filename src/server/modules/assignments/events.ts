import { defineEvent } from '#platform/events.ts';

/** Someone was given something to do: by an assignment, a new cycle or retraining. */
export const dutiesOpened = defineEvent<{ dutyIds: number[] }>('assignments.duties-opened');
