import { z } from 'zod';
import { cardTypes, durationBuckets } from '#rules/cards.ts';
import { searchFacets, searchTypes } from '#rules/search.ts';
import { day, id, idParam, nothing, pageOf, searching, text } from './common.ts';
import { cardSummary } from './content.ts';
import { endpoint } from './endpoint.ts';
import { picture } from './media.ts';

/** Stretches of a text, in order. They count UTF-16 code units, and `end` is just past the last. */
const highlights = z.array(z.object({ start: z.int(), end: z.int() }));
export type Highlights = z.output<typeof highlights>;

const searchResult = z.object({
  type: z.enum(searchTypes),
  /** Unique within its type. */
  id,
  title: z.string(),
  titleHighlights: highlights,
  /** Plain text: its description, or the passage that matched. */
  text: z.string(),
  textHighlights: highlights,
  /** Its page. */
  path: z.string(),
  /** Only for a person. */
  pictureUrl: z.string().nullish(),
  /** Only for a channel or a group. */
  cover: picture.nullish(),
  card: cardSummary
    .pick({ cardType: true, durationMinutes: true, provider: true, cover: true })
    .optional(),
});
export type SearchResult = z.output<typeof searchResult>;

const finding = { method: 'GET', access: 'signed-in', feature: 'search' } as const;

export const search = endpoint({
  ...finding,
  name: 'search',
  summary: 'Search all that one may see: cards, people, channels, groups, skills and opportunities',
  path: '/api/v1/search',
  input: z.object({
    ...searching,
    type: z.enum(searchTypes).optional(),
    cardType: z.enum(cardTypes).optional(),
    duration: z.enum(durationBuckets).optional(),
    language: text(10).optional(),
    provider: text(100).optional(),
  }),
  output: pageOf(searchResult).extend({
    /** Set when the words as typed found nothing, and these were searched for instead. */
    correctedTo: z.string().nullable(),
    /** The skills that the words name by a synonym. */
    synonymsOf: z.array(z.string()),
    /** What choosing each value would find, most first. The counts by `type` ignore every filter. */
    facets: z.record(
      z.enum(searchFacets),
      z.array(z.object({ value: z.string(), count: z.int() })),
    ),
  }),
});

export const suggestResults = endpoint({
  ...finding,
  name: 'suggestResults',
  summary: 'The best few results for what has been typed so far. Nothing is recorded',
  path: '/api/v1/search/suggestions',
  input: z.object({ q: searching.q }),
  output: z.object({ items: z.array(searchResult) }),
});

const reviewing = { access: ['MANAGE_CONTENT'], feature: 'search' } as const;

export const listMissedSearches = endpoint({
  ...reviewing,
  name: 'listMissedSearches',
  summary: 'The searches that found nothing, without who made them',
  method: 'GET',
  path: '/api/v1/search/missed',
  input: z.object({ ...searching, sort: z.enum(['frequent', 'latest']).default('frequent') }),
  output: pageOf(z.object({ id, text: z.string(), times: z.int(), lastDay: day })),
});

export const dismissMissedSearch = endpoint({
  ...reviewing,
  name: 'dismissMissedSearch',
  summary: 'Forget a search that found nothing, until it finds nothing again',
  method: 'DELETE',
  path: '/api/v1/search/missed/{id}',
  input: z.object({ id: idParam }),
  output: nothing,
});
