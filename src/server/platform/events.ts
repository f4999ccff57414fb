import type { Context } from './context.ts';
import { enqueue } from './jobs.ts';
import type { Subscription } from './module.ts';

/** Something that happened, for modules in higher rows to react to. Its payload must survive JSON. */
export interface DomainEvent<Payload> {
  /** Call it inside the transaction that made the change, so that both happen or neither. */
  publish(ctx: Context, payload: Payload): Promise<void>;
  subscribe(subscription: Omit<Subscription<Payload>, 'event'>): Subscription<Payload>;
}

export function defineEvent<Payload>(event: string): DomainEvent<Payload> {
  return {
    subscribe: (subscription) => ({ ...subscription, event }),

    async publish(ctx, payload) {
      if (!ctx.db.isTransaction)
        throw new Error(`The event ${event} was published outside a transaction.`);
      for (const subscription of ctx.services.modules.flatMap(
        (module) => module.subscriptions ?? [],
      )) {
        if (subscription.event !== event) continue;
        if (subscription.inTransaction) await subscription.run(ctx, payload);
        else await enqueue(ctx, subscription, payload);
      }
    },
  };
}
