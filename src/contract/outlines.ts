import { z } from 'zod';
import { cardStatuses, cardTypes, lessonTypes } from '#rules/cards.ts';
import { limits } from '#rules/limits.ts';
import { outlineTypes, paces } from '#rules/outlines.ts';
import { openTo } from '#rules/standing.ts';
import { sentFields } from './authoring.ts';
import { id, idParam, instant, nothing, pageOf, searching } from './common.ts';
import { card } from './content.ts';
import { endpoint } from './endpoint.ts';
import { gains, progressStates } from './learning.ts';

const itemCard = z.object({
  id,
  slug: z.string(),
  cardType: z.enum(cardTypes),
  title: z.string(),
  durationMinutes: z.int().nullable(),
});

const planItem = z.object({
  card: itemCard,
  isOptional: z.boolean(),
  /** `to_retake` was completed, but counted towards an earlier completion of the whole. */
  state: z.enum([...progressStates, 'to_retake']),
  score: z.number().nullable(),
  /** `opensAt` is known for a week, once its first day is. */
  lock: z
    .object({ reason: z.enum(['order', 'week', 'gate']), opensAt: instant.nullable() })
    .nullable(),
  mayRetake: z.boolean(),
});
export type PlanItem = z.output<typeof planItem>;

const planOutline = z.object({
  id,
  title: z.string(),
  state: z.enum(progressStates),
  /** A gate is pending, `before` it can be started or `after` its items are done. */
  gated: z.enum(['before', 'after']).nullable(),
  isOrdered: z.boolean(),
  pace: z.enum(paces),
  timeZone: z.string().nullable(),
  sections: z.array(
    z.object({
      title: z.string(),
      isOpen: z.boolean(),
      opensAt: instant.nullable(),
      items: z.array(planItem),
    }),
  ),
  /** Items that are archived, deleted or closed to the person. They are neither named nor required. */
  unavailable: z.int(),
  required: z.int(),
  done: z.int(),
  percent: z.int(),
  isMet: z.boolean(),
  leastScore: z.int().nullable(),
  averageScore: z.number().nullable(),
  /** Everything is done, and only a better score is still needed. */
  isShortOfScore: z.boolean(),
});
export type PlanOutline = z.output<typeof planOutline>;

const plan = z.object({
  root: planOutline,
  /** Each course, pathway and journey inside it at any depth, once. */
  nested: z.array(planOutline),
  /** The card to carry on with. */
  resumeId: id.nullable(),
  /** What it and its items have added to the person's skills. */
  skills: gains,
  mayTake: z.boolean(),
});
export type Plan = z.output<typeof plan>;

export const getPlan = endpoint({
  name: 'getPlan',
  summary:
    'A course, pathway or journey with one’s own progress and locks. Any other card is an outline of one',
  method: 'GET',
  path: '/api/v1/cards/{id}/outline',
  access: 'signed-in',
  feature: 'core',
  standings: openTo.anyProxy,
  input: z.object({ id: idParam }),
  output: plan,
});

const taking = {
  method: 'POST',
  access: 'signed-in',
  feature: 'core',
  standings: openTo.inOwnName,
  input: z.object({ id: idParam, cardId: idParam }),
  output: nothing,
} as const;

export const openStep = endpoint({
  ...taking,
  name: 'openStep',
  summary: 'Keep one’s place at a card in an outline, and start all that the card is inside',
  path: '/api/v1/cards/{id}/outline/items/{cardId}/open',
});

export const retakeItem = endpoint({
  ...taking,
  name: 'retakeItem',
  summary: 'Start one of an outline’s own items afresh, for a better score or after retraining',
  path: '/api/v1/cards/{id}/outline/items/{cardId}/retake',
});

const authoring = { access: ['CREATE_CONTENT', 'MANAGE_CONTENT'], feature: 'core' } as const;

const draftItem = itemCard.extend({
  status: z.enum(cardStatuses),
  /** Only some people can see it. */
  isLimited: z.boolean(),
  /** A lesson that the course's next version will change. */
  hasUnpublishedChanges: z.boolean(),
});
export type DraftItem = z.output<typeof draftItem>;

export const listDraftItems = endpoint({
  ...authoring,
  name: 'listDraftItems',
  summary: 'A course’s lessons, or the cards that a pathway’s draft and versions name',
  method: 'GET',
  path: '/api/v1/cards/{id}/draft/items',
  input: z.object({ id: idParam }),
  output: z.object({ items: z.array(draftItem) }),
});

export const createLesson = endpoint({
  ...authoring,
  name: 'createLesson',
  summary: 'Create a lesson of a course. Learners get it once a published outline names it',
  method: 'POST',
  path: '/api/v1/cards/{id}/lessons',
  status: 201,
  input: sentFields.extend({ id: idParam, cardType: z.enum(lessonTypes) }),
  output: card,
});

export const deleteLesson = endpoint({
  ...authoring,
  name: 'deleteLesson',
  summary: 'Delete a lesson that neither a course’s draft nor its published outline names',
  method: 'DELETE',
  path: '/api/v1/cards/{id}/lessons/{cardId}',
  input: z.object({ id: idParam, cardId: idParam }),
  output: nothing,
});

export const listMyOutlines = endpoint({
  ...authoring,
  name: 'listMyOutlines',
  summary: 'One’s own pathways and journeys, to add a card to',
  method: 'GET',
  path: '/api/v1/me/outlines',
  input: z.object({ ...searching, cardId: idParam }),
  output: pageOf(
    z.object({
      id,
      title: z.string(),
      cardType: z.enum(outlineTypes),
      isWeekly: z.boolean(),
      sections: z.array(z.string()),
      hasCard: z.boolean(),
      /** It is published and has no other changes waiting, so an addition is published at once. */
      isLive: z.boolean(),
    }),
  ),
});

export const addOutlineItem = endpoint({
  ...authoring,
  name: 'addOutlineItem',
  summary:
    'Add a card to a pathway or journey. That is published at once, unless it has a draft, which then gets it',
  method: 'POST',
  path: '/api/v1/cards/{id}/outline/items',
  input: z.object({
    id: idParam,
    cardId: id,
    isOptional: z.boolean().default(false),
    /** Counted from 0. Without it, the last. */
    section: z.int().min(0).max(limits.outlineSections).optional(),
  }),
  output: card,
});
