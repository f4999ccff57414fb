import type { ColumnType, Generated, RawBuilder, Selectable } from 'kysely';
import type {
  DeliveryAttempt,
  DeliveryState,
  Destination,
  RecordStore,
  SentEvent,
  WebhookEvent,
} from '#contract/webhooks.ts';

interface DestinationsTable {
  id: Generated<number>;
  kind: 'webhook' | 'lrs';
  /** Statement ids are made from it, so they outlast a change of address, host name or key. */
  namespace: Generated<string>;
  name: string;
  url: string;
  events: WebhookEvent[];
  username: Generated<string>;
  identifiesBy: Generated<RecordStore['identifiesBy']>;
  sealedSecret: string;
  sealedFormerSecret: string | null;
  formerSecretUntil: Date | null;
  state: Generated<Destination['state']>;
  /** The first failure since the last success. */
  failingSince: Date | null;
  /** It is down or busy, so nothing is tried before this. */
  restingUntil: Date | null;
  version: Generated<number>;
}

interface DeliveriesTable {
  id: Generated<number>;
  destinationId: number;
  messageId: Generated<string>;
  event: SentEvent;
  /** Ids of enrolments, completions, corrections, people or cards. The body is made from them when it is sent, so no name is stored. */
  subjectIds: ColumnType<(number | string)[], number[], never>;
  createdAt: Date;
  state: Generated<DeliveryState>;
  /** Since it was queued or replayed. */
  failures: Generated<number>;
  dueAt: Date;
  attempts: ColumnType<DeliveryAttempt[], never, RawBuilder<DeliveryAttempt[]>>;
}

export type StoredDestination = Selectable<DestinationsTable>;
export type StoredDelivery = Selectable<DeliveriesTable>;

declare module '#platform/db/kysely.ts' {
  interface Tables {
    destinations: DestinationsTable;
    deliveries: DeliveriesTable;
  }
}
