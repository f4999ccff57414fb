import * as contract from '#contract/integrations.ts';
import { flag } from '#modules/org/api.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import {
  calendarFeedRoute,
  createCalendarFeed,
  endFeedsOfLeavers,
  getCalendarFeed,
  removeFeeds,
} from './calendar-feed.ts';
import { personalData } from './privacy.ts';

export const integrations: Module = {
  name: 'integrations',
  personalData,
  settings: [flag('isCalendarFeedEnabled', 'calendarFeed', true)],
  routes: [
    route(contract.getCalendarFeed, getCalendarFeed),
    route(contract.createCalendarFeed, createCalendarFeed),
    route(contract.removeCalendarFeed, (ctx) => removeFeeds(ctx, [ctx.actor.id])),
  ],
  protocolRoutes: [calendarFeedRoute],
  subscriptions: [endFeedsOfLeavers],
};
