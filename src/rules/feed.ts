/** The lists of cards. The two searches are "today's learning": what teaches one's own skills, and the newest of that. */
export const feedNames = [
  'recommended',
  'featured',
  'team-learning',
  'following',
  'recommendations',
  'todays-learning-search',
  'new-todays-learning-search',
  'in-progress',
  'newest',
  'popular',
] as const;
export type FeedName = (typeof feedNames)[number];

/** The lists in which something can be new since one's last visit. */
export const markedFeeds = ['featured', 'team-learning', 'following', 'recommendations'] as const;
export const feedPlaces = [...markedFeeds, 'my-assignments', 'discover'] as const;
export type FeedPlace = (typeof feedPlaces)[number];

/** Why a card is in a list. All but the last four come with a name: of a skill, a channel, a group or a person. */
export const reasonKinds = [
  'goal',
  'aspiration',
  'role',
  'skill',
  'channel',
  'author',
  'liked',
  'sharedBy',
  'group',
  'colleagues',
  'featured',
  'popular',
  'newest',
] as const;
export type ReasonKind = (typeof reasonKinds)[number];

export const homeContainers = ['final', 'simple'] as const;
export const homeAreas = ['main', 'side'] as const;

export const feedWidgets = [
  'in-progress',
  'recommended',
  'featured',
  'team-learning',
  'following',
  'recommendations',
  'popular',
  'newest',
] as const satisfies FeedName[];

export const widgetTypes = [
  'assignments',
  'plans',
  ...feedWidgets,
  'roleLearning',
  'bestMatches',
  'groups',
  'channels',
  'activity',
  'announcement',
  'extension',
] as const;
export type WidgetType = (typeof widgetTypes)[number];

export const carouselKinds = [
  'featured',
  'popular',
  'newest',
  'channels',
  'providers',
  'skill',
  'channel',
  'provider',
  'cardType',
  'picked',
] as const;

export const feedLimits = {
  layouts: 30,
  widgets: 24,
  carousels: 16,
  cardsInCarousel: 12,
  /** Fewer colleagues than this could be guessed from what they are said to have finished. */
  smallestCrowd: 3,
} as const;
