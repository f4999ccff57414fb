import { z } from 'zod';
import { cardStatuses, cardTypes, audiences } from '#rules/cards.ts';
import { openTo } from '#rules/standing.ts';
import { day, id, instant, named } from './common.ts';
import { endpoint } from './endpoint.ts';
import { mediaFile, picture } from './media.ts';
import { level } from './skills.ts';
import { videoStream } from './stream-part.ts';

export const cardSummary = z.object({
  id,
  slug: z.string(),
  cardType: z.enum(cardTypes),
  status: z.enum(cardStatuses),
  title: z.string(),
  summary: z.string(),
  durationMinutes: z.int().nullable(),
  language: z.string().nullable(),
  provider: z.string(),
  cover: picture.nullable(),
  /** It has a price, which `getCardOffer` gives. Until that is paid, a learner gets only its description. */
  isPaid: z.boolean().optional(),
  /** The skills it teaches, and up to which level. */
  skills: z.array(named.extend({ level })),
});
export type CardSummary = z.output<typeof cardSummary>;

/** All that it takes to show an article, a link, a file or a recording. Other types have endpoints of their own. */
const cardContent = cardSummary.extend({
  /** `summary` is the start of the body where the author gave none. */
  hasOwnSummary: z.boolean(),
  /** Sanitised HTML. */
  body: z.string(),
  url: z.string().nullable(),
  file: mediaFile.nullable(),
  captions: z.array(z.object({ language: z.string(), url: z.string() })),
});
export type CardContent = z.output<typeof cardContent>;

export const card = cardContent.extend({
  author: named,
  /** The course that it is a lesson of. */
  course: z.object({ id, slug: z.string(), title: z.string() }).nullable(),
  /** Only on a live stream. */
  videoStream: videoStream.optional(),
  audience: z.enum(audiences),
  /** `getGates` says more. Until the gates before it are passed, a learner gets only its description. */
  hasGates: z.boolean(),
  /** Its editors can read what learners said of it. */
  hasEvaluation: z.boolean(),
  publishedAt: instant.nullable(),
  publishedVersion: z.int().nullable(),
  archiveOn: day.nullable(),
  /** Counts every save. An edit sends it back. */
  version: z.int(),
  /** Only ever true for those who may edit it. */
  hasUnpublishedChanges: z.boolean(),
  actions: z.array(z.enum(['edit', 'archive', 'restore', 'delete'])),
});
export type Card = z.output<typeof card>;

const reading = { method: 'GET', input: z.object({ id: z.string().max(100) }) } as const;

export const getCard = endpoint({
  ...reading,
  name: 'getCard',
  summary: 'One card, by its id or its slug',
  path: '/api/v1/cards/{id}',
  access: 'signed-in',
  feature: 'core',
  standings: openTo.anyProxy,
  output: card,
});

export const getPublicCard = endpoint({
  ...reading,
  name: 'getPublicCard',
  summary: 'A card that has been opened to the public, by its slug',
  path: '/api/v1/public-cards/{id}',
  access: 'public',
  feature: 'publicCards',
  output: cardContent,
});
