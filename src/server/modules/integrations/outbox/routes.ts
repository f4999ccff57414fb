import * as contract from '#contract/webhooks.ts';
import { route } from '#platform/http/route.ts';
import * as log from './delivery-log.ts';
import * as destinations from './destinations.ts';

export const outboxRoutes = [
  route(contract.listWebhooks, destinations.listWebhooks),
  route(contract.createWebhook, destinations.createWebhook),
  route(contract.updateWebhook, destinations.updateWebhook),
  route(contract.deleteWebhook, destinations.deleteWebhook),
  route(contract.rotateWebhookSecret, destinations.rotateSecret),
  route(contract.getRecordStore, destinations.getRecordStore),
  route(contract.saveRecordStore, destinations.saveRecordStore),
  route(contract.getDestination, (ctx, { id }) => destinations.findDestination(ctx, id)),
  route(contract.setDestinationState, destinations.setState),
  route(contract.pingDestination, log.ping),
  route(contract.listDeliveries, log.listDeliveries),
  route(contract.getDelivery, log.getDelivery),
  route(contract.replayDelivery, log.replayDelivery),
  route(contract.replayFailedDeliveries, log.replayFailed),
];
