import { z } from 'zod';
import { audiences, cardTypes } from '#rules/cards.ts';
import { limits } from '#rules/limits.ts';
import { cardParts, contentLanguage } from './card-parts.ts';
import { cardTerms } from './card-terms.ts';
import {
  colleague,
  day,
  id,
  idParam,
  instant,
  named,
  pageOf,
  paging,
  searching,
  text,
  title,
} from './common.ts';
import { card } from './content.ts';
import { endpoint } from './endpoint.ts';
import { picture } from './media.ts';
import { level } from './skills.ts';

/** All that an author decides about a card. */
export const cardFields = cardParts.extend({
  ...cardTerms.shape,
  cardType: z.enum(cardTypes),
  title: title(200),
  summary: text(500).default(''),
  /** Sanitised HTML, which can be longer than what was sent. */
  body: z.string().default(''),
  url: text(2000).nullable().default(null),
  durationMinutes: z.int().min(1).max(100_000).nullable().default(null),
  language: contentLanguage.nullable().default(null),
  provider: text(100).default(''),
  cover: picture.nullable().default(null),
  skills: z
    .array(z.object({ id, level }))
    .max(limits.skillsPerCard)
    .refine((skills) => new Set(skills.map((skill) => skill.id)).size === skills.length, 'repeated')
    .default([]),
  /** It is archived when this day starts in the organisation's zone. */
  archiveOn: day.nullable().default(null),
  /** `chosen` is the members of `groupIds`, and `personIds`. */
  audience: z.enum(audiences).default('everyone'),
  groupIds: z.array(id).max(100).default([]),
  personIds: z.array(id).max(1000).default([]),
});
export type CardFields = z.output<typeof cardFields>;

export const sentFields = cardFields.extend({
  /** HTML, or plain text. */
  body: z.string().max(500_000).default(''),
});

const saving = sentFields.extend({
  /** On a card that has been published, `draft` keeps the changes from learners until they are published too. */
  status: z.enum(['draft', 'published', 'archived']).default('draft'),
});

/** What the author says of a new version. After `retraining`, everyone takes the card afresh. */
const release = z.object({
  change: z.enum(['minor', 'retraining']).default('minor'),
  changeNote: text(500).default(''),
});
export type Release = z.output<typeof release>;

const authoring = { access: ['CREATE_CONTENT', 'MANAGE_CONTENT'], feature: 'core' } as const;
const oneCard = z.object({ id: idParam });

export const createCard = endpoint({
  name: 'createCard',
  summary: 'Create a card of any type. Its audience can see it once it is published',
  method: 'POST',
  path: '/api/v1/cards',
  access: ['CREATE_CONTENT'],
  feature: 'core',
  status: 201,
  input: saving,
  output: card,
});

export const updateCard = endpoint({
  ...authoring,
  name: 'updateCard',
  summary: 'Save a card’s draft, or publish it as a new version. Its type stays as it is',
  method: 'PUT',
  path: '/api/v1/cards/{id}',
  input: saving.extend({ ...release.shape, id: idParam, version: z.int32() }),
  output: card,
});

const draft = z.object({
  card,
  fields: cardFields,
  /** For the ids in `fields`. */
  names: z.object({ skills: z.array(named), groups: z.array(named), people: z.array(named) }),
});
export type CardDraft = z.output<typeof draft>;

export const getCardDraft = endpoint({
  ...authoring,
  name: 'getCardDraft',
  summary: 'A card as its editors last saved it, or as one of its versions was published',
  method: 'GET',
  path: '/api/v1/cards/{id}/draft',
  input: z.object({ id: z.string().max(100), publishedVersion: idParam.max(1e9).optional() }),
  output: draft,
});

export const discardCardDraft = endpoint({
  ...authoring,
  name: 'discardCardDraft',
  summary: 'Drop the changes made since a card was last published',
  method: 'DELETE',
  path: '/api/v1/cards/{id}/draft',
  input: oneCard,
  output: card,
});

export const listCardVersions = endpoint({
  ...authoring,
  name: 'listCardVersions',
  summary: 'A card’s published versions, latest first',
  method: 'GET',
  path: '/api/v1/cards/{id}/versions',
  input: oneCard.extend(paging),
  output: pageOf(
    release.extend({ version: z.int(), publishedAt: instant, publishedBy: named.nullable() }),
  ),
});

const changingStatus = { ...authoring, input: oneCard, output: card } as const;

export const archiveCard = endpoint({
  ...changingStatus,
  name: 'archiveCard',
  summary: 'Take a card out of the library. It can still be read, but not completed',
  method: 'POST',
  path: '/api/v1/cards/{id}/archive',
});

export const deleteCard = endpoint({
  ...changingStatus,
  name: 'deleteCard',
  summary: 'Close a card to all but its editors. Completions are kept',
  method: 'DELETE',
  path: '/api/v1/cards/{id}',
});

export const restoreCard = endpoint({
  ...changingStatus,
  name: 'restoreCard',
  summary: 'Bring back an archived or deleted card as it was',
  method: 'POST',
  path: '/api/v1/cards/{id}/restore',
});

export const listAudiencePeople = endpoint({
  ...authoring,
  name: 'listAudiencePeople',
  summary: 'People whom a card can be limited to',
  method: 'GET',
  path: '/api/v1/card-audience-people',
  input: z.object(searching),
  output: pageOf(colleague),
});

export const previewLink = endpoint({
  ...authoring,
  name: 'previewLink',
  summary: 'Read a web page’s title, description and picture, to start a link card from',
  method: 'POST',
  path: '/api/v1/link-previews',
  input: z.object({ url: z.url({ protocol: /^https?$/, error: 'url' }).max(2000) }),
  output: z.object({
    title: z.string(),
    summary: z.string(),
    provider: z.string(),
    language: contentLanguage.nullable(),
    cover: picture.nullable(),
  }),
});
