import { defineEvent } from '#platform/events.ts';

/** One event for a whole import. `leftIds` are those among `personIds` who have just left. */
export const peopleChanged = defineEvent<{ personIds: number[]; leftIds: number[] }>(
  'people.changed',
);
