import { defineEvent } from '#platform/events.ts';

export const cardCompleted = defineEvent<{
  completionId: number;
  personId: number;
  cardId: number;
}>('learning.card-completed');
