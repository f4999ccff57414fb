import { defineEvent } from '#platform/events.ts';

/** One event for a whole import. `leftIds` are those among `personIds` who have just left. */
export const peopleChanged = defineEvent<{ personIds: number[]; leftIds: number[] }>(
  'people.changed',
);

/** Published just before the deletion, so that a module which still needs the thing can refuse with a `Problem`. */
export const directoryItemDeleting = defineEvent<{
  kind: 'unit' | 'location' | 'customField';
  id: number;
}>('people.item-deleting');
