import { z } from 'zod';
import { cardTypes } from '#rules/cards.ts';
import { carouselKinds, feedLimits, feedNames, feedPlaces, reasonKinds } from '#rules/feed.ts';
import { openTo } from '#rules/standing.ts';
import { id, idParam, named, nothing, pageOf, searchingBy, text } from './common.ts';
import { cardSummary } from './content.ts';
import { endpoint, type OutputOf } from './endpoint.ts';
import { progress } from './learning.ts';

export const readers = { access: 'signed-in', feature: 'core' } as const;

const feedItem = cardSummary.extend({
  progress,
  /** It has come into this list since one's last visit. */
  isNew: z.boolean(),
  reason: z.object({ kind: z.enum(reasonKinds), name: z.string() }).nullable(),
  /** What whoever shared it wrote. */
  message: z.string(),
});
export type FeedItem = z.output<typeof feedItem>;

export const listFeed = endpoint({
  ...readers,
  name: 'listFeed',
  summary: 'One of the lists of the feed. A proxy gets only `in-progress` and `newest`',
  method: 'GET',
  path: '/api/v1/feed/{name}',
  standings: openTo.anyProxy,
  input: z.object({
    ...searchingBy(12),
    name: z.enum(feedNames),
    /** Only cards that take at most this long. */
    minutes: idParam.max(100_000).optional(),
  }),
  output: pageOf(feedItem),
});

export const getFeedNews = endpoint({
  ...readers,
  name: 'getFeedNews',
  summary: 'How much is new in each place since one’s last visit to it',
  method: 'GET',
  path: '/api/v1/me/feed-news',
  input: nothing,
  output: z.object({ items: z.array(z.object({ place: z.enum(feedPlaces), count: z.int() })) }),
});

export const markVisit = endpoint({
  ...readers,
  name: 'markVisit',
  summary: 'Say that one has looked at a place',
  method: 'PUT',
  path: '/api/v1/me/feed-news/{place}',
  standings: openTo.inOwnName,
  input: z.object({ place: z.enum(feedPlaces) }),
  output: nothing,
});

const oneCard = z.object({ cardId: idParam });

export const setDismissed = endpoint({
  ...readers,
  name: 'setRecommendationDismissed',
  summary: 'Keep a card out of one’s recommendations, or let it back in',
  method: 'PUT',
  path: '/api/v1/me/dismissed-recommendations/{cardId}',
  input: oneCard.extend({ isDismissed: z.boolean() }),
  output: nothing,
});

const featuring = {
  access: ['MANAGE_CONTENT'],
  feature: 'core',
  path: '/api/v1/cards/{cardId}/featured',
} as const;
const featured = { isFeatured: z.boolean() };

export const getFeatured = endpoint({
  ...featuring,
  name: 'getFeatured',
  summary: 'Whether a card is featured',
  method: 'GET',
  input: oneCard,
  output: z.object(featured),
});

export const setFeatured = endpoint({
  ...featuring,
  name: 'setFeatured',
  summary: 'Feature a card for all who may open it, or stop',
  method: 'PUT',
  input: oneCard.extend(featured),
  output: nothing,
});

const counted = z.array(z.object({ name: z.string(), count: z.int() }));

export const getDiscover = endpoint({
  access: 'signed-in',
  feature: 'discover',
  name: 'getDiscover',
  summary: 'The carousels that have something for the caller',
  method: 'GET',
  path: '/api/v1/discover',
  input: nothing,
  output: z.object({
    items: z.array(
      z.object({
        kind: z.enum(carouselKinds),
        /** Empty for the usual words. */
        title: z.string(),
        /** Its skill, channel, provider or type of card. */
        subject: z.object({ name: z.string(), path: z.string() }).nullable(),
        cards: z.array(feedItem),
        providers: counted,
      }),
    ),
  }),
});
export type ShownCarousel = OutputOf<typeof getDiscover>['items'][number];

export const getLibraryIndex = endpoint({
  access: 'signed-in',
  feature: 'library',
  name: 'getLibraryIndex',
  summary: 'The published cards that one may open, counted by type, provider and most taught skill',
  method: 'GET',
  path: '/api/v1/library',
  input: nothing,
  output: z.object({
    types: z.array(z.object({ name: z.enum(cardTypes), count: z.int() })),
    providers: counted,
    skills: z.array(named.extend({ count: z.int() })),
  }),
});

const carousel = z.object({
  kind: z.enum(carouselKinds),
  title: text(80).default(''),
  /** The one skill or channel, or the picked cards in order. */
  ids: z.array(id).max(feedLimits.cardsInCarousel).default([]),
  /** The provider, or the type of card. */
  value: text(100).default(''),
});
export type Carousel = z.output<typeof carousel>;

const arranging = {
  access: ['EDIT_LANDING_PAGE'],
  feature: 'discover',
  path: '/api/v1/discover/carousels',
} as const;

export const getCarousels = endpoint({
  ...arranging,
  name: 'getCarousels',
  summary: 'The carousels of the Discover page, in order',
  method: 'GET',
  input: nothing,
  output: z.object({
    /** `chosen` names the `ids`, with an empty name for what the caller may not see. */
    items: z.array(carousel.extend({ chosen: z.array(named) })),
    version: z.int(),
  }),
});

export const saveCarousels = endpoint({
  ...arranging,
  name: 'saveCarousels',
  summary: 'Replace the carousels of the Discover page',
  method: 'PUT',
  input: z.object({ items: z.array(carousel).max(feedLimits.carousels), version: z.int() }),
  output: nothing,
});
