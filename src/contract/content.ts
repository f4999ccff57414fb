import { z } from 'zod';
import { limits } from '#rules/limits.ts';
import { id, idParam, instant, named, requiredText, text } from './common.ts';
import { endpoint } from './endpoint.ts';
import { level } from './skills.ts';

export const cardTypes = ['article', 'link'] as const;
export type CardType = (typeof cardTypes)[number];

export const cardStatuses = ['draft', 'published', 'archived'] as const;
export type CardStatus = (typeof cardStatuses)[number];

export const cardSummary = z.object({
  id,
  slug: z.string(),
  cardType: z.enum(cardTypes),
  status: z.enum(cardStatuses),
  title: z.string(),
  summary: z.string(),
  durationMinutes: z.int().nullable(),
  /** The skills it teaches, and up to which level. */
  skills: z.array(named.extend({ level })),
});
export type CardSummary = z.output<typeof cardSummary>;

const card = cardSummary.extend({
  /** Sanitised HTML. */
  body: z.string(),
  url: z.string().nullable(),
  /** What the author gave. `summary` and `durationMinutes` are worked out from the body where they gave none. */
  given: z.object({ summary: z.string(), durationMinutes: z.int().nullable() }),
  author: named,
  publishedAt: instant.nullable(),
  version: z.int(),
  actions: z.array(z.enum(['edit'])),
});
export type Card = z.output<typeof card>;

const cardFields = z
  .object({
    cardType: z.enum(cardTypes),
    title: requiredText(200),
    summary: text(500).default(''),
    /** HTML, or plain text. */
    body: z.string().max(500_000).default(''),
    url: z
      .url({ protocol: /^https?$/, error: 'url' })
      .max(2000)
      .nullable()
      .default(null),
    durationMinutes: z.int().min(1).max(100_000).nullable().default(null),
    skills: z
      .array(z.object({ id, level }))
      .max(limits.skillsPerCard)
      .refine(
        (skills) => new Set(skills.map((skill) => skill.id)).size === skills.length,
        'repeated',
      )
      .default([]),
    status: z.enum(cardStatuses).default('draft'),
  })
  .refine(
    (fields) => fields.cardType !== 'link' || fields.status !== 'published' || fields.url !== null,
    {
      path: ['url'],
      error: 'required',
    },
  );
export type CardFields = z.output<typeof cardFields>;

export const createCard = endpoint({
  name: 'createCard',
  summary: 'Create an article or a link. Everyone can see it once it is published',
  method: 'POST',
  path: '/api/v1/cards',
  access: ['CREATE_CONTENT'],
  feature: 'core',
  status: 201,
  input: cardFields,
  output: card,
});

export const getCard = endpoint({
  name: 'getCard',
  summary: 'One card, by its id or its slug',
  method: 'GET',
  path: '/api/v1/cards/{id}',
  access: 'signed-in',
  feature: 'core',
  input: z.object({ id: z.string().max(100) }),
  output: card,
});

export const updateCard = endpoint({
  name: 'updateCard',
  summary: 'Replace a card’s content, publish it or archive it. Its type stays as it is',
  method: 'PUT',
  path: '/api/v1/cards/{id}',
  access: ['CREATE_CONTENT', 'MANAGE_CONTENT'],
  feature: 'core',
  input: cardFields.safeExtend({ id: idParam, version: z.int32() }),
  output: card,
});
