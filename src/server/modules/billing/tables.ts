import type { Generated } from 'kysely';
import type { SubscriptionPlan } from '#contract/billing.ts';
import type { Currency, LedgerKind, PaymentStatus } from '#rules/billing.ts';

declare module '#platform/db/kysely.ts' {
  interface Tables {
    subscriptionPlans: Omit<SubscriptionPlan, 'id' | 'version'> & {
      id: Generated<number>;
      version: Generated<number>;
    };
    /** Each keeps the terms on which it was bought. A subscription has no row of its own: it is the time that these pay for. */
    payments: {
      id: Generated<number>;
      personId: number;
      planId: number | null;
      cardId: number | null;
      title: string;
      months: number | null;
      includesPaidContent: boolean;
      amount: number;
      currency: Currency;
      refundedAmount: Generated<number>;
      method: 'stripe' | 'invoice';
      invoiceNumber: string | null;
      /** Names a checkout in the address to which Stripe sends the payer back. */
      reference: string | null;
      sessionId: string | null;
      checkoutUrl: string | null;
      paymentIntent: string | null;
      next: string | null;
      status: PaymentStatus;
      receiptNumber: number | null;
      createdAt: Date;
      paidAt: Date | null;
      startsAt: Date | null;
      endsAt: Date | null;
      /** Its payer means the subscription to end with it. */
      isCancelled: Generated<boolean>;
    };
    stripeAccount: {
      isOnly: Generated<boolean>;
      sealedSecretKey: string;
      sealedWebhookSecret: string;
      mode: 'test' | 'live';
      lastEventAt: Date | null;
    };
    /** The most that Stripe has said went back, which can be heard before the payment itself is. */
    stripeRefunds: { paymentIntent: string; amount: number };
    /** The sum of a person's ledger. Only `moveCoins` writes either. */
    wallets: { personId: number; balance: Generated<number> };
    /** Apart from the ledger, so that a reason which names someone can be erased. */
    coinGrants: { id: Generated<number>; reason: string };
    ledgerEntries: {
      id: Generated<number>;
      personId: number;
      kind: LedgerKind;
      amount: number;
      balance: number;
      cardId: number | null;
      completionId: number | null;
      grantId: number | null;
      reversesId: number | null;
      at: Date;
    };
  }
}
