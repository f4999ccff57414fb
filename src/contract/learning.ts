import { z } from 'zod';
import { cardStatuses, cardTypes, durationBuckets } from '#rules/cards.ts';
import { openTo } from '#rules/standing.ts';
import { idParam, instant, named, nothing, pageOf, searching, text, yearParam } from './common.ts';
import { cardSummary } from './content.ts';
import { endpoint } from './endpoint.ts';

export const progressStates = ['not_started', 'in_progress', 'completed'] as const;

export const progress = z.object({
  state: z.enum(progressStates),
  /** From 0 to 100. */
  percent: z.int(),
  /** The card itself is done, and a gate is keeping it from being completed. */
  isHeld: z.boolean(),
  completedAt: instant.nullable(),
  /** When an earlier version was completed, while the retraining that followed it is still to do. */
  outdatedCompletionAt: instant.nullable(),
});
export type Progress = z.output<typeof progress>;

/** What a completion did to each skill that the card teaches. */
export const gains = z.array(named.extend({ levelBefore: z.int(), levelAfter: z.int() }));
export type Gains = z.output<typeof gains>;

const browsing = {
  method: 'GET',
  access: 'signed-in',
  feature: 'core',
  standings: openTo.anyProxy,
} as const;

export const listCards = endpoint({
  ...browsing,
  name: 'listCards',
  summary: 'The cards one may see, each with one’s own progress',
  path: '/api/v1/cards',
  input: z.object({
    ...searching,
    cardType: z.enum(cardTypes).optional(),
    skillId: idParam.optional(),
    /** With `skillId`: only cards that teach it up to this level. */
    skillLevel: idParam.max(100).optional(),
    duration: z.enum(durationBuckets).optional(),
    language: text(10).optional(),
    provider: text(100).optional(),
    progress: z.enum(progressStates).optional(),
    /** With `progress=completed`: the year, in one's own zone, in which it was last completed. */
    year: yearParam.optional(),
    /** `mine` lists one's own cards, drafts and archived ones included. */
    author: z.enum(['mine']).optional(),
    /** Any but `published` is listed only for those who may edit the card. */
    status: z.enum(cardStatuses).optional(),
    sort: z.enum(['newest', 'title', 'shortest', 'activity']).default('newest'),
  }),
  output: pageOf(cardSummary.extend({ progress })),
});

export const listCardFilters = endpoint({
  ...browsing,
  name: 'listCardFilters',
  summary: 'The languages and providers of the published cards that one may see',
  path: '/api/v1/card-filters',
  input: nothing,
  output: z.object({ languages: z.array(z.string()), providers: z.array(z.string()) }),
});

const oneCard = z.object({ id: idParam });
const taking = { access: 'signed-in', feature: 'core', standings: openTo.inOwnName } as const;

export const getProgress = endpoint({
  ...browsing,
  name: 'getProgress',
  summary: 'One’s own progress with a card',
  path: '/api/v1/cards/{id}/progress',
  input: oneCard,
  output: progress.extend({
    score: z.number().nullable(),
    skills: gains,
    /** `take` is whatever the card's type has in place of `complete`: playing, answering or submitting. */
    actions: z.array(z.enum(['start', 'complete', 'take'])),
  }),
});

export const startCard = endpoint({
  ...taking,
  name: 'startCard',
  summary: 'Record that one has begun a card',
  method: 'POST',
  path: '/api/v1/cards/{id}/start',
  input: oneCard,
  output: progress,
});

export const completeCard = endpoint({
  ...taking,
  name: 'completeCard',
  summary:
    'Mark an article, a link or a file as completed, and gain its skills. Sending it again changes nothing',
  method: 'POST',
  path: '/api/v1/cards/{id}/complete',
  input: oneCard,
  output: progress.extend({ skills: gains }),
});

const second = z.number().min(0).max(360_000);
const playback = z.object({
  /** Where to resume, in seconds. */
  position: z.number(),
  playedPercent: z.int(),
  completionPercent: z.int(),
});

export const getPlayback = endpoint({
  ...browsing,
  name: 'getPlayback',
  summary: 'How much of a video or an audio card one has played',
  path: '/api/v1/cards/{id}/playback',
  input: oneCard,
  output: playback,
});

export const reportPlayback = endpoint({
  ...taking,
  name: 'reportPlayback',
  outlivesPage: true,
  summary: 'Add to what one has played. The card is completed once enough of it has been',
  method: 'POST',
  path: '/api/v1/cards/{id}/playback',
  input: oneCard.extend({
    position: second,
    /** Stretches in seconds. They may overlap, and repeat earlier ones. */
    played: z.array(z.object({ from: second, to: second })).max(500),
  }),
  output: playback.extend({ progress }),
});
