import { flag } from '#modules/org/api.ts';
import type { Module } from '#platform/module.ts';
import { keepCounts, keepCurators, recount } from './follow-people.ts';
import { channelNotices } from './notices.ts';
import { personalData } from './privacy.ts';
import { routes } from './routes.ts';
import { channelFiles } from './save-channel.ts';
import { followCards, followSkills, matchCard } from './tuning/apply-rules.ts';
import { readFeed, readFeeds } from './tuning/read-feeds.ts';

export const channels: Module = {
  name: 'channels',
  personalData,
  permissions: { CREATE_CHANNELS: 'member' },
  settings: [flag('areChannelsEnabled', 'channels', true)],
  routes,
  notifications: channelNotices,
  fileOwners: [channelFiles],
  jobs: [matchCard, readFeed, readFeeds, recount],
  subscriptions: [followCards, followSkills, keepCurators, keepCounts],
};
