export const channelRoles = ['curator', 'contributor', 'follower'] as const;
export type ChannelRole = (typeof channelRoles)[number];

export const channelLimits = {
  tabs: 6,
  sectionsPerTab: 8,
  pickedCards: 50,
  widgets: 10,
  links: 10,
  rules: 30,
  /** How many of the library's cards a new rule brings in, newest first. */
  earlierCards: 50,
  /** How many of a feed's items are looked at in one reading, newest first. */
  feedItems: 50,
  /** Followers hear of no more than this in any 24 hours, whatever an import or a feed brings. */
  postsAnnouncedDaily: 10,
  decisionsAtOnce: 100,
};

/** The key of the first tab, which every channel has. */
export const homeTab = 'home';

/** Pages of every channel, whose addresses no tab can take. */
export const reservedTabKeys = [homeTab, 'content', 'people', 'curate', 'edit'];
