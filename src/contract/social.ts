import { z } from 'zod';
import { cardTypes } from '#rules/cards.ts';
import { openTo } from '#rules/standing.ts';
import { colleague, id, idParam, instant, nothing, pageOf, paging, searching } from './common.ts';
import { cardSummary } from './content.ts';
import { endpoint } from './endpoint.ts';
import { progress } from './learning.ts';
import { profileView } from './profiles.ts';

export const speaker = colleague.extend({ pictureUrl: z.string().nullable() });
export type Speaker = z.output<typeof speaker>;
export const cardLink = z.object({
  id,
  slug: z.string(),
  cardType: z.enum(cardTypes),
  title: z.string(),
});

export const reading = { method: 'GET', access: 'signed-in', feature: 'social' } as const;
/** Colleagues take these as the person's own word, so nobody does them in someone else's name. */
export const speaking = {
  access: 'signed-in',
  feature: 'social',
  standings: openTo.inOwnName,
} as const;

const byId = z.object({ id: idParam });

export const getReactions = endpoint({
  ...reading,
  name: 'getReactions',
  summary: 'A card’s likes and ratings, with one’s own, and what one may do',
  path: '/api/v1/cards/{id}/reactions',
  input: byId,
  output: z.object({
    likesCount: z.int(),
    isLiked: z.boolean(),
    ratingsCount: z.int(),
    averageRating: z.number().nullable(),
    ownRating: z.int().nullable(),
    actions: z.array(z.enum(['like', 'rate', 'report'])),
  }),
});

export const setLike = endpoint({
  ...speaking,
  name: 'setLike',
  summary: 'Like a card, or take that back',
  method: 'PUT',
  path: '/api/v1/cards/{id}/like',
  input: byId.extend({ isLiked: z.boolean() }),
  output: nothing,
});

export const setCardRating = endpoint({
  ...speaking,
  name: 'setCardRating',
  summary: 'Rate someone else’s card from 1 to 5. Null takes the rating back',
  method: 'PUT',
  path: '/api/v1/cards/{id}/rating',
  input: byId.extend({ rating: z.int().min(1).max(5).nullable() }),
  output: nothing,
});

const bookmarking = { access: 'signed-in', feature: 'core' } as const;

export const getCardBookmark = endpoint({
  ...bookmarking,
  name: 'getCardBookmark',
  summary: 'Whether one has bookmarked a card',
  method: 'GET',
  path: '/api/v1/cards/{id}/bookmark',
  input: byId,
  output: z.object({ isBookmarked: z.boolean() }),
});

export const setCardBookmark = endpoint({
  ...bookmarking,
  name: 'setCardBookmark',
  summary: 'Keep a card for later, or let it go. Nobody else sees a bookmark',
  method: 'PUT',
  path: '/api/v1/cards/{id}/bookmark',
  input: byId.extend({ isBookmarked: z.boolean() }),
  output: nothing,
});

export const listCardBookmarks = endpoint({
  ...bookmarking,
  name: 'listCardBookmarks',
  summary: 'One’s own bookmarked cards, the latest first',
  method: 'GET',
  path: '/api/v1/me/bookmarks',
  input: z.object(searching),
  output: pageOf(cardSummary.extend({ progress })),
});

export const getOwnFollows = endpoint({
  ...reading,
  name: 'getOwnFollows',
  summary: 'The ids of all whom one follows',
  path: '/api/v1/me/follows',
  input: nothing,
  output: z.object({ personIds: z.array(id), mayFollow: z.boolean() }),
});

export const setFollow = endpoint({
  ...speaking,
  name: 'setFollow',
  summary: 'Follow a colleague, or stop',
  method: 'PUT',
  path: '/api/v1/people/{personId}/follow',
  input: z.object({ personId: idParam, isFollowing: z.boolean() }),
  output: nothing,
});

export const listFollows = endpoint({
  ...reading,
  name: 'listFollows',
  summary: 'Someone’s followers or those whom they follow, with the totals of both',
  path: '/api/v1/people/{personId}/follows',
  input: z.object({
    ...searching,
    personId: idParam,
    direction: z.enum(['followers', 'following']).default('followers'),
  }),
  output: pageOf(colleague).extend({ followersCount: z.int(), followingCount: z.int() }),
});

const activityItem = z.object({
  action: z.enum(['published', 'commented', 'liked', 'completed']),
  user: speaker,
  /** The comment, or else the card's title, cut to 40 characters plus an ellipsis. */
  textSnippet: z.string(),
  /** A pathway is a `collection`. */
  linkable: cardLink.extend({ type: z.enum(['card', 'collection', 'journey']) }),
  /** The comment's id, or else the card's. */
  streamableId: id,
  createdAt: instant,
});
export type ActivityItem = z.output<typeof activityItem>;

export const listActivity = endpoint({
  ...reading,
  name: 'listActivity',
  summary: 'What one person has done, or else all whom one follows, on cards that one may open',
  path: '/api/v1/activity',
  input: z.object({ ...paging, personId: idParam.optional(), view: profileView }),
  output: pageOf(activityItem),
});

const activitySettings = z.object({ showsCompletions: z.boolean() });

export const getActivitySettings = endpoint({
  ...reading,
  name: 'getActivitySettings',
  summary: 'Whether colleagues see what one completes by choice',
  path: '/api/v1/me/activity-settings',
  input: nothing,
  output: activitySettings,
});

export const setActivitySettings = endpoint({
  ...speaking,
  name: 'setActivitySettings',
  summary: 'Show or hide one’s completions in the activity stream, past ones included',
  method: 'PUT',
  path: '/api/v1/me/activity-settings',
  input: activitySettings,
  output: nothing,
});
