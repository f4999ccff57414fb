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
import { deliverJob, destinationStopped, pruneDeliveriesJob } from './outbox/deliver.ts';
import { recordEvents } from './outbox/record-events.ts';
import { outboxRoutes } from './outbox/routes.ts';
import { isLrsEnabled } from './outbox/settings.ts';
import { peopleFeedRoutes } from './people-feed/routes.ts';
import { peopleFeedStopped, runFeedJob, startDueFeedJob } from './people-feed/run-feed.ts';
import { personalData } from './privacy.ts';

export const integrations: Module = {
  name: 'integrations',
  personalData,
  permissions: { MANAGE_INTEGRATIONS: 'admin' },
  settings: [flag('isCalendarFeedEnabled', 'calendarFeed', true), isLrsEnabled],
  routes: [
    route(contract.getCalendarFeed, getCalendarFeed),
    route(contract.createCalendarFeed, createCalendarFeed),
    route(contract.removeCalendarFeed, (ctx) => removeFeeds(ctx, [ctx.actor.id])),
    ...outboxRoutes,
    ...peopleFeedRoutes,
  ],
  protocolRoutes: [calendarFeedRoute],
  notifications: [destinationStopped, peopleFeedStopped],
  jobs: [deliverJob, pruneDeliveriesJob, runFeedJob, startDueFeedJob],
  subscriptions: [endFeedsOfLeavers, ...recordEvents],
};
