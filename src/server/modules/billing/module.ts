import { sql } from 'kysely';
import * as contract from '#contract/billing.ts';
import * as wallet from '#contract/wallet.ts';
import { searchColleagues } from '#modules/people/api.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { startCheckout } from './checkout.ts';
import { earnOnCompletion, takeBackOnVoiding } from './earn-coins.ts';
import { announceEndings, setCancelled } from './end-subscription.ts';
import { grantCoins } from './grant-coins.ts';
import { listBillableCards } from './items.ts';
import { coinsChanged, paymentSettled, subscriptionEnding } from './notices.ts';
import { cashier, getCardOffer, priceRule } from './paid-cards.ts';
import { findSubscription } from './periods.ts';
import { createPlan, listManagedPlans, listOfferedPlans, updatePlan } from './plans.ts';
import { personalData } from './privacy.ts';
import { getCheckout, listOwnPayments, listPayments } from './read-payments.ts';
import { getWallet, listCardsForCoins, listLedger, listOwnLedger } from './read-wallet.ts';
import { downloadReceipt } from './receipt.ts';
import { recordInvoicePayment } from './record-invoice.ts';
import { refundPayment } from './refund.ts';
import * as settings from './settings.ts';
import { buyWithCoins, refundCoins } from './spend-coins.ts';
import { getStripeSetUp, removeStripeKeys, saveStripeKeys } from './stripe-account.ts';
import { stripeWebhook } from './webhook.ts';

export const billing: Module = {
  name: 'billing',
  personalData,
  permissions: { MANAGE_BILLING: 'admin' },
  settings: [
    settings.areSubscriptionsEnabled,
    settings.memberPay,
    settings.isPaywallEnabled,
    settings.isWalletEnabled,
    settings.coinsPerCompletion,
  ],
  gatekeeper: cashier,
  cardRules: [priceRule],
  routes: [
    route(contract.listOfferedPlans, listOfferedPlans),
    route(contract.getOwnSubscription, (ctx) => findSubscription(ctx, ctx.actor.id)),
    route(contract.setSubscriptionCancelled, setCancelled),
    route(contract.startCheckout, startCheckout),
    route(contract.getCheckout, getCheckout),
    route(contract.listOwnPayments, listOwnPayments),
    route(contract.downloadReceipt, downloadReceipt),
    route(contract.getCardOffer, getCardOffer),
    route(contract.listManagedPlans, listManagedPlans),
    route(contract.createSubscriptionPlan, createPlan),
    route(contract.updateSubscriptionPlan, updatePlan),
    route(contract.listPayments, listPayments),
    route(contract.recordInvoicePayment, recordInvoicePayment),
    route(contract.refundPayment, refundPayment),
    route(contract.listBillablePeople, (ctx, input) =>
      searchColleagues(ctx, sql`person.status <> 'left'`, input),
    ),
    route(contract.listBillableCards, listBillableCards),
    route(contract.getStripeSetUp, getStripeSetUp),
    route(contract.saveStripeKeys, saveStripeKeys),
    route(contract.removeStripeKeys, removeStripeKeys),
    route(wallet.getWallet, getWallet),
    route(wallet.listCardsForCoins, listCardsForCoins),
    route(wallet.listOwnLedger, listOwnLedger),
    route(wallet.buyWithCoins, buyWithCoins),
    route(wallet.listLedger, listLedger),
    route(wallet.grantCoins, grantCoins),
    route(wallet.refundCoins, refundCoins),
  ],
  protocolRoutes: [stripeWebhook],
  notifications: [paymentSettled, subscriptionEnding, coinsChanged],
  jobs: [announceEndings],
  subscriptions: [earnOnCompletion, takeBackOnVoiding],
};
