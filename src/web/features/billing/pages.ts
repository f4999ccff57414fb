import {
  getOwnSubscription,
  getStripeSetUp,
  listManagedPlans,
  listOfferedPlans,
  listPayments,
} from '#contract/billing.ts';
import { getWallet, listLedger, listOwnLedger } from '#contract/wallet.ts';
import { paths } from '#rules/paths.ts';
import type { PageEntry } from '#web/lib/page-entry.ts';

export const billingPages: PageEntry[] = [
  ...[paths.subscriptionPlans, `${paths.subscriptionPlans}/:subscriptionSku`].map((path) => ({
    path,
    guard: listOfferedPlans,
    load: () => import('./PlansPage.tsx'),
  })),
  {
    path: paths.mySubscription,
    guard: getOwnSubscription,
    load: () => import('./SubscriptionPage.tsx'),
  },
  { path: paths.wallet, guard: getWallet, load: () => import('./WalletPage.tsx') },
  { path: paths.ledger, guard: listOwnLedger, load: () => import('./LedgerPage.tsx') },
  { path: paths.billing, guard: listManagedPlans, load: () => import('./admin/PlansPage.tsx') },
  { path: paths.payments, guard: listPayments, load: () => import('./admin/PaymentsPage.tsx') },
  { path: paths.stripeSetUp, guard: getStripeSetUp, load: () => import('./admin/StripePage.tsx') },
  { path: paths.coinsAdmin, guard: listLedger, load: () => import('./admin/CoinsPage.tsx') },
];
