import { z } from 'zod';
import { isWebAddress } from '#rules/paths.ts';
import { openTo } from '#rules/standing.ts';
import { failure, id, idParam, instant, nothing, pageOf, paging, text, title } from './common.ts';
import { endpoint } from './endpoint.ts';

export const learningEvents = [
  'learning.started',
  'learning.completed',
  'learning.imported',
  'learning.corrected',
] as const;
export const webhookEvents = [
  ...learningEvents,
  'person.changed',
  'person.left',
  'card.changed',
  'assignment.received',
  'application.confirmed',
  'application.completed',
] as const;
export type WebhookEvent = (typeof webhookEvents)[number];
export type SentEvent = WebhookEvent | 'ping';

export const deliveryStates = ['pending', 'delivered', 'failed'] as const;
export type DeliveryState = (typeof deliveryStates)[number];

/** Credentials have fields of their own, where they are sealed. */
export const outsideAddress = text(2000).refine(
  (url) => isWebAddress(url) && !new URL(url).username && !new URL(url).password,
  'url',
);
export const basicUsername = text(500).regex(/^[^:]*$/);
/** Null keeps the stored one while the address keeps its origin. */
export const storedSecret = text(2000)
  .regex(/^[ -~]*$/)
  .nullable()
  .default(null);

const destination = z.object({
  id,
  name: z.string(),
  url: z.string(),
  events: z.array(z.enum(webhookEvents)),
  /** `gone` answered 410, and `failing` has taken nothing for three days. In any state, events are kept for it. */
  state: z.enum(['active', 'paused', 'gone', 'failing']),
  pending: z.int(),
  failed: z.int(),
  version: z.int(),
});
export type Destination = z.output<typeof destination>;

const webhookFields = z.object({
  name: title(100),
  url: outsideAddress,
  events: z
    .array(z.enum(webhookEvents))
    .max(webhookEvents.length)
    .refine((events) => events.length > 0, 'required'),
});
export type WebhookFields = z.output<typeof webhookFields>;

const managing = { access: ['MANAGE_INTEGRATIONS'], feature: 'core' } as const;
// An address goes on receiving after an impersonation has ended.
const directing = { ...managing, standings: openTo.inOwnName } as const;
const one = z.object({ id: idParam });

export const listWebhooks = endpoint({
  ...managing,
  name: 'listWebhooks',
  summary: 'The addresses that are told of events',
  method: 'GET',
  path: '/api/v1/webhooks',
  input: nothing,
  output: z.object({ items: z.array(destination) }),
});

export const createWebhook = endpoint({
  ...directing,
  name: 'createWebhook',
  summary: 'Add a webhook. This is the only time that its secret is shown',
  method: 'POST',
  path: '/api/v1/webhooks',
  status: 201,
  input: webhookFields,
  output: destination.extend({ secret: z.string() }),
});

export const updateWebhook = endpoint({
  ...directing,
  name: 'updateWebhook',
  summary: 'Change a webhook’s name, address or events',
  method: 'PUT',
  path: '/api/v1/webhooks/{id}',
  input: webhookFields.extend({ id: idParam, version: z.int32() }),
  output: destination,
});

export const deleteWebhook = endpoint({
  ...managing,
  name: 'deleteWebhook',
  summary: 'Remove a webhook, with its log and whatever waits to be sent',
  method: 'DELETE',
  path: '/api/v1/webhooks/{id}',
  input: one,
  output: nothing,
});

export const rotateWebhookSecret = endpoint({
  ...directing,
  name: 'rotateWebhookSecret',
  summary: 'Make a new secret. For a day, messages are signed with the former one too',
  method: 'POST',
  path: '/api/v1/webhooks/{id}/secret',
  input: one,
  output: z.object({ secret: z.string() }),
});

const recordStoreFields = z.object({
  /** The xAPI endpoint, to which `statements` is added. */
  url: outsideAddress,
  username: basicUsername.min(1),
  /** `account` is the person's id here. `email` falls back on it for someone who has no address. */
  identifiesBy: z.enum(['account', 'email']).default('account'),
});
const recordStore = destination.extend({
  username: z.string(),
  identifiesBy: z.enum(['account', 'email']),
});
export type RecordStore = z.output<typeof recordStore>;

export const getRecordStore = endpoint({
  ...managing,
  name: 'getRecordStore',
  summary: 'The learning record store that gets xAPI statements, and whether isLrsEnabled is on',
  method: 'GET',
  path: '/api/v1/record-store',
  input: nothing,
  output: z.object({ isLrsEnabled: z.boolean(), store: recordStore.nullable() }),
});

export const saveRecordStore = endpoint({
  ...directing,
  name: 'saveRecordStore',
  summary: 'Name the learning record store. Version 0 is for the first time',
  method: 'PUT',
  path: '/api/v1/record-store',
  input: recordStoreFields.extend({ password: storedSecret, version: z.int32() }),
  output: recordStore,
});

export const getDestination = endpoint({
  ...managing,
  name: 'getDestination',
  summary: 'A webhook or the record store, by its id',
  method: 'GET',
  path: '/api/v1/destinations/{id}',
  input: one,
  output: destination.extend({ kind: z.enum(['webhook', 'lrs']) }),
});

export const setDestinationState = endpoint({
  ...managing,
  name: 'setDestinationState',
  summary: 'Pause or resume a webhook or the record store',
  method: 'PUT',
  path: '/api/v1/destinations/{id}/state',
  input: one.extend({ state: z.enum(['active', 'paused']) }),
  output: destination,
});

const attempt = z.object({
  at: instant,
  /** Null when no answer came. */
  status: z.int().nullable(),
  failure: failure.nullable(),
});
export type DeliveryAttempt = z.output<typeof attempt>;

const delivery = z.object({
  id,
  /** The `webhook-id` header, which retries and replays keep. */
  messageId: z.string(),
  event: z.enum([...webhookEvents, 'ping']),
  itemCount: z.int(),
  createdAt: instant,
  state: z.enum(deliveryStates),
  /** When a pending one is next tried, at the earliest. */
  dueAt: instant,
  /** The latest twenty, oldest first. */
  attempts: z.array(attempt),
});

export const pingDestination = endpoint({
  ...managing,
  name: 'pingDestination',
  summary: 'Try a webhook with a ping, or the record store with an empty list of statements',
  method: 'POST',
  path: '/api/v1/destinations/{id}/ping',
  status: 202,
  input: one,
  output: nothing,
});

export const listDeliveries = endpoint({
  ...managing,
  name: 'listDeliveries',
  summary: 'The delivery log of a webhook or the record store, for thirty days, newest first',
  method: 'GET',
  path: '/api/v1/destinations/{id}/deliveries',
  input: one.extend({
    ...paging,
    state: z.enum(deliveryStates).optional(),
    event: z.enum(webhookEvents).optional(),
  }),
  output: pageOf(delivery),
});

export const getDelivery = endpoint({
  ...managing,
  name: 'getDelivery',
  summary: 'A delivery, with its body as it would be sent now',
  method: 'GET',
  path: '/api/v1/deliveries/{id}',
  input: one,
  output: delivery.extend({ body: z.string() }),
});

export const replayDelivery = endpoint({
  ...managing,
  name: 'replayDelivery',
  summary: 'Send a delivery again, under the same id',
  method: 'POST',
  path: '/api/v1/deliveries/{id}/replay',
  status: 202,
  input: one,
  output: nothing,
});

export const replayFailedDeliveries = endpoint({
  ...managing,
  name: 'replayFailedDeliveries',
  summary: 'Send again all the failed deliveries of a webhook or the record store',
  method: 'POST',
  path: '/api/v1/destinations/{id}/replay',
  status: 202,
  input: one,
  output: z.object({ count: z.int() }),
});
