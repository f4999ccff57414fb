export { createWebhook, setState as setDestinationState } from './outbox/destinations.ts';
export { saveFeed as savePeopleFeed } from './people-feed/save-feed.ts';
