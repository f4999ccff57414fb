import type { CardType } from './cards.ts';

/** Those whose smallest unit is the same to Stripe and to a browser. */
export const currencies = [
  'USD',
  'EUR',
  'GBP',
  'AED',
  'AUD',
  'BRL',
  'CAD',
  'CHF',
  'CZK',
  'DKK',
  'HKD',
  'INR',
  'JPY',
  'KRW',
  'MXN',
  'NOK',
  'NZD',
  'PLN',
  'SAR',
  'SEK',
  'SGD',
  'ZAR',
] as const;
export type Currency = (typeof currencies)[number];

/** Stands where a currency would, in a card's price. */
export const skillCoins = 'SKILLCOIN';

/** The most that Stripe takes in one payment, in minor units. */
export const mostAmount = 99_999_999;

export const decimalsOf = (currency: Currency) =>
  currency === 'JPY' || currency === 'KRW' ? 0 : 2;

/** `amount` is in minor units, such as cents. */
export const formatMoney = (amount: number, currency: Currency, locale: string) =>
  (amount / 10 ** decimalsOf(currency)).toLocaleString(locale, { style: 'currency', currency });

/** `pending` is an open checkout, and `processing` a finished one whose money is still on its way. */
export const paymentStatuses = [
  'pending',
  'processing',
  'paid',
  'refunded',
  'failed',
  'expired',
] as const;
export type PaymentStatus = (typeof paymentStatuses)[number];

export const ledgerKinds = ['granted', 'earned', 'spent', 'refunded', 'withdrawn'] as const;
export type LedgerKind = (typeof ledgerKinds)[number];

export const renewalNoticeDays = 14;

/** What an organisation's endpoint at Stripe must be sent. */
export const stripeEvents = [
  'checkout.session.completed',
  'checkout.session.async_payment_succeeded',
  'checkout.session.async_payment_failed',
  'checkout.session.expired',
  'charge.refunded',
  'charge.dispute.closed',
] as const;

/** An external course is taken at its provider, where Trellis cannot close it. */
export const canBePaid = (cardType: CardType) => cardType !== 'external_course';

interface Priced {
  cardType: CardType;
  pricing: { plan: 'free' | 'paid'; prices: { amount: number }[] };
}

export const isPaidContent = ({ cardType, pricing: { plan, prices } }: Priced) =>
  plan === 'paid' && canBePaid(cardType) && (prices[0]?.amount ?? 0) > 0;
