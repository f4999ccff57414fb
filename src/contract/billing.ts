import { z } from 'zod';
import { currencies, mostAmount, paymentStatuses } from '#rules/billing.ts';
import { openTo } from '#rules/standing.ts';
import {
  colleague,
  id,
  idParam,
  instant,
  named,
  nothing,
  pageOf,
  paging,
  searching,
  text,
  title,
} from './common.ts';
import { endpoint, fileDownload } from './endpoint.ts';

/** `amount` is in minor units, such as cents. */
const money = { amount: z.int().min(1).max(mostAmount), currency: z.enum(currencies) };

const planFields = z.object({
  /** Names the plan in addresses. */
  sku: text(60)
    .min(1)
    .regex(/^[\w-]*$/, 'sku'),
  name: title(100),
  description: text(500).default(''),
  ...money,
  months: z.int().min(1).max(60).default(12),
  includesPaidContent: z.boolean().default(false),
  isOffered: z.boolean().default(true),
});
const plan = planFields.extend({ id, version: z.int() });
export type SubscriptionPlan = z.output<typeof plan>;

const payment = z.object({
  id,
  person: named,
  /** The plan's name or the card's title, as it was then. */
  title: z.string(),
  ...money,
  refundedAmount: z.int(),
  method: z.enum(['stripe', 'invoice']),
  invoiceNumber: z.string().nullable(),
  status: z.enum(paymentStatuses),
  receiptNumber: z.int().nullable(),
  createdAt: instant,
  /** The time that it pays for, if it is for a plan. */
  startsAt: instant.nullable(),
  endsAt: instant.nullable(),
});
export type Payment = z.output<typeof payment>;

const subscription = z.object({
  /** `cancelled` still runs until `endsAt`. */
  state: z.enum(['none', 'active', 'cancelled', 'expired']),
  plan: z.object({ sku: z.string(), name: z.string() }).nullable(),
  endsAt: instant.nullable(),
});
export type Subscription = z.output<typeof subscription>;

const own = { access: 'signed-in', feature: 'subscriptions', passesPaywall: true } as const;
const paying = { ...own, method: 'POST', standings: openTo.inOwnName } as const;
// These pass the paywall too, so that whoever looks after it is never shut out by it.
const managing = { ...own, access: ['MANAGE_BILLING'] } as const;

export const listOfferedPlans = endpoint({
  ...own,
  name: 'listOfferedPlans',
  summary: 'The subscription plans on offer, cheapest first',
  method: 'GET',
  path: '/api/v1/subscription-plans',
  input: nothing,
  output: z.object({
    items: z.array(plan),
    /** What keeps members from paying by card, if anything does. */
    obstacle: z.enum(['membersDoNotPay', 'stripeNotSetUp']).nullable(),
  }),
});

export const getOwnSubscription = endpoint({
  ...own,
  name: 'getOwnSubscription',
  summary: 'The caller’s subscription',
  method: 'GET',
  path: '/api/v1/me/subscription',
  input: nothing,
  output: subscription,
});

export const setSubscriptionCancelled = endpoint({
  ...paying,
  name: 'setSubscriptionCancelled',
  summary:
    'Cancel one’s subscription at the end of its present period, which refunds renewals that were paid ahead by card, or take that back',
  method: 'PUT',
  path: '/api/v1/me/subscription/cancellation',
  input: z.object({ isCancelled: z.boolean() }),
  output: subscription,
});

/** One of the two. */
const item = { planId: id.optional(), cardId: id.optional() };

export const startCheckout = endpoint({
  ...paying,
  name: 'startCheckout',
  summary: 'Get the address of Stripe’s page on which to pay for a plan or a card',
  path: '/api/v1/checkouts',
  input: z.object({
    ...item,
    /** A path on this site to go to after paying. */
    next: text(2000).optional(),
  }),
  output: z.object({ url: z.string(), reference: z.string() }),
});

export const getCheckout = endpoint({
  ...own,
  name: 'getCheckout',
  summary: 'How one of the caller’s checkouts stands',
  method: 'GET',
  path: '/api/v1/checkouts/{reference}',
  isBackground: true,
  input: z.object({ reference: text(100) }),
  output: payment.extend({ next: z.string().nullable() }),
});

export const listOwnPayments = endpoint({
  ...own,
  name: 'listOwnPayments',
  summary: 'The caller’s payments, newest first',
  method: 'GET',
  path: '/api/v1/me/payments',
  input: z.object(paging),
  output: pageOf(payment),
});

export const downloadReceipt = endpoint({
  ...own,
  name: 'downloadReceipt',
  summary: 'A payment’s receipt as a PDF, for its payer and for those who manage billing',
  method: 'GET',
  path: '/api/v1/payments/{id}/receipt',
  input: z.object({ id: idParam }),
  output: fileDownload,
});

export const listManagedPlans = endpoint({
  ...managing,
  name: 'listManagedPlans',
  summary: 'All subscription plans, with how many people have each now',
  method: 'GET',
  path: '/api/v1/billing/plans',
  input: nothing,
  output: z.object({
    items: z.array(plan.extend({ subscribers: z.int() })),
    /** Whether members who have no subscription are shut out now. */
    isPaywallUp: z.boolean(),
  }),
});

export const createSubscriptionPlan = endpoint({
  ...managing,
  name: 'createSubscriptionPlan',
  summary: 'Add a subscription plan',
  method: 'POST',
  path: '/api/v1/billing/plans',
  status: 201,
  input: planFields,
  output: plan,
});

export const updateSubscriptionPlan = endpoint({
  ...managing,
  name: 'updateSubscriptionPlan',
  summary: 'Change a plan, or take it off offer. What has been paid for stays as it was bought',
  method: 'PUT',
  path: '/api/v1/billing/plans/{id}',
  input: planFields.extend({ id: idParam, version: z.int() }),
  output: plan,
});

export const listPayments = endpoint({
  ...managing,
  name: 'listPayments',
  summary: 'Everyone’s payments, newest first',
  method: 'GET',
  path: '/api/v1/billing/payments',
  input: z.object({ ...searching, status: z.enum(paymentStatuses).optional() }),
  output: pageOf(payment),
});

export const recordInvoicePayment = endpoint({
  ...managing,
  name: 'recordInvoicePayment',
  summary: 'Record that a plan or a card has been paid for by invoice, at its present price',
  method: 'POST',
  path: '/api/v1/billing/payments',
  standings: openTo.inOwnName,
  status: 201,
  input: z.object({ ...item, personId: id, invoiceNumber: title(100) }),
  output: payment,
});

export const refundPayment = endpoint({
  ...managing,
  name: 'refundPayment',
  summary: 'Refund all that is left of a payment, and close what it opened',
  method: 'POST',
  path: '/api/v1/billing/payments/{id}/refund',
  standings: openTo.inOwnName,
  input: z.object({ id: idParam }),
  output: payment,
});

export const listBillablePeople = endpoint({
  ...managing,
  feature: 'core',
  name: 'listBillablePeople',
  summary: 'People for whom a payment can be recorded, or who can be given coins',
  method: 'GET',
  path: '/api/v1/billing/people',
  input: z.object(searching),
  output: pageOf(colleague),
});

export const listBillableCards = endpoint({
  ...managing,
  name: 'listBillableCards',
  summary: 'Published cards that have a price in money',
  method: 'GET',
  path: '/api/v1/billing/cards',
  input: z.object(searching),
  output: pageOf(named.extend(money)),
});

const stripeSetUp = z.object({
  /** Whether the operator has set `STRIPE_API_URL`. */
  isAllowed: z.boolean(),
  /** Which kind of key is stored, if any is. */
  mode: z.enum(['test', 'live']).nullable(),
  webhookUrl: z.string(),
  lastEventAt: instant.nullable(),
});
export type StripeSetUp = z.output<typeof stripeSetUp>;

const stripe = { ...managing, path: '/api/v1/billing/stripe', output: stripeSetUp } as const;
// The keys decide where the money goes.
const keying = { ...stripe, access: ['MANAGE_SETTINGS'], standings: openTo.inPerson } as const;

export const getStripeSetUp = endpoint({
  ...stripe,
  name: 'getStripeSetUp',
  summary: 'Whether paying by card is set up. The keys are never sent back',
  method: 'GET',
  input: nothing,
});

export const saveStripeKeys = endpoint({
  ...keying,
  name: 'saveStripeKeys',
  summary: 'Store the organisation’s Stripe keys',
  method: 'PUT',
  input: z.object({
    secretKey: text(300).regex(/^[sr]k_(test|live)_\w+$/, 'stripeKey'),
    webhookSecret: text(300).regex(/^whsec_\S+$/, 'stripeWebhookSecret'),
  }),
});

export const removeStripeKeys = endpoint({
  ...keying,
  name: 'removeStripeKeys',
  summary: 'Forget the organisation’s Stripe keys',
  method: 'DELETE',
  input: nothing,
});

export const getCardOffer = endpoint({
  name: 'getCardOffer',
  summary: 'What a card costs, and whether it is open to the caller. A lesson has its course’s',
  method: 'GET',
  path: '/api/v1/cards/{id}/offer',
  access: 'signed-in',
  feature: 'core',
  standings: openTo.anyProxy,
  input: z.object({ id: idParam }),
  output: z.object({
    cardId: id,
    /** Why it is open. With none, it has to be bought. */
    openBy: z.enum(['free', 'editing', 'purchase', 'subscription', 'assignment']).nullable(),
    money: z.object(money).nullable(),
    coins: z.int().nullable(),
    /** The caller's coins, if those can be spent on it. */
    balance: z.int().nullable(),
    actions: z.array(z.enum(['spendCoins', 'checkOut', 'subscribe'])),
  }),
});
