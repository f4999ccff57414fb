import { defineEvent } from '#platform/events.ts';
import type { ApplicationState } from '#rules/applications.ts';

export const applicationsMoved = defineEvent<{ moveIds: number[]; state: ApplicationState }>(
  'applications.moved',
);
