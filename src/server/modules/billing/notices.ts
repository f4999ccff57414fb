import type { NotificationKind } from '#platform/module.ts';
import { findSubscription } from './periods.ts';

export const paymentSettled: NotificationKind<{
  title: string;
  variant: 'paid' | 'refunded' | 'failed';
}> = { key: 'paymentSettled', mail: 'immediate', isMandatory: true, feature: 'subscriptions' };

export const subscriptionEnding: NotificationKind<{
  title: string;
  day: string;
  paymentId: number;
  variant: 'soon' | 'ended';
}> = {
  key: 'subscriptionEnding',
  mail: 'immediate',
  feature: 'subscriptions',
  stillHolds: async (ctx, personId, { paymentId }) =>
    (await findSubscription(ctx, personId)).lastPaymentId === paymentId,
};

export const coinsChanged: NotificationKind<{
  coins: number;
  quote: string;
  variant: 'granted' | 'withdrawn' | 'refunded';
}> = { key: 'coinsChanged', mail: 'daily', feature: 'wallet' };
