/** Refusals about channels, their curation and their feeds. */
export const channelProblems = {
  channelNotAvailable: [404, 'This channel does not exist, or is not open to you.'],
  channelNeedsCurator: [409, 'A channel needs a curator. Make someone else one first.'],
  channelTakesNoSuggestions: [403, 'Only its curators and contributors add to this channel.'],
  channelHasCard: [409, 'This is already in the channel, or waiting for its curators.'],
  channelCardNotListed: [409, 'Only published content can go in a channel, and no single lesson.'],
  channelCuratorsShutOut: [409, 'No curator of this channel may open this content.'],
  channelEntryDecided: [409, 'Some of this has been decided or withdrawn in the meantime.'],
  channelHasRule: [409, 'The channel already has this rule.'],
  tooManyChannelRules: [409, 'A channel can have {{max, number}} rules. Delete one first.'],
  rssNeedsAuthor: [403, 'A feed makes cards, so it needs a curator who may create content.'],
  rssNotReadable: [422, '{{host}} answered with status {{status}}. Check the feed’s address.'],
  rssNotAFeed: [422, 'This address gives no RSS or Atom feed. It may be that of a web page.'],
  rssDamaged: [422, 'The feed is not well-formed XML: {{cause}}'],
} as const;
