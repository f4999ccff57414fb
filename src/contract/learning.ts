import { z } from 'zod';
import { idParam, instant, named, pageOf, searching } from './common.ts';
import { cardStatuses, cardSummary, cardTypes } from './content.ts';
import { endpoint } from './endpoint.ts';

const progressStates = ['not_started', 'in_progress', 'completed'] as const;

export const progress = z.object({
  state: z.enum(progressStates),
  completedAt: instant.nullable(),
});
export type Progress = z.output<typeof progress>;

export const listCards = endpoint({
  name: 'listCards',
  summary: 'The cards one may see, each with one’s own progress',
  method: 'GET',
  path: '/api/v1/cards',
  access: 'signed-in',
  feature: 'core',
  input: z.object({
    ...searching,
    cardType: z.enum(cardTypes).optional(),
    skillId: idParam.optional(),
    progress: z.enum(progressStates).optional(),
    /** `mine` lists one's own cards, drafts and archived ones included. */
    author: z.enum(['mine']).optional(),
    /** Drafts and archived cards are listed only for those who may edit them. */
    status: z.enum(cardStatuses).optional(),
    sort: z.enum(['newest', 'title', 'activity']).default('newest'),
  }),
  output: pageOf(cardSummary.extend({ progress })),
});

const shared = { access: 'signed-in', feature: 'core', input: z.object({ id: idParam }) } as const;

export const getProgress = endpoint({
  ...shared,
  name: 'getProgress',
  summary: 'One’s own progress with a card',
  method: 'GET',
  path: '/api/v1/cards/{id}/progress',
  output: progress.extend({ actions: z.array(z.enum(['start', 'complete'])) }),
});

export const startCard = endpoint({
  ...shared,
  name: 'startCard',
  summary: 'Record that one has begun a card',
  method: 'POST',
  path: '/api/v1/cards/{id}/start',
  output: progress,
});

export const completeCard = endpoint({
  ...shared,
  name: 'completeCard',
  summary: 'Complete a card and gain its skills. Sending it again changes nothing',
  method: 'POST',
  path: '/api/v1/cards/{id}/complete',
  output: progress.extend({
    skills: z.array(named.extend({ levelBefore: z.int(), levelAfter: z.int() })),
  }),
});
