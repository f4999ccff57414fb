import { dir, t } from 'i18next';
import { startCheckout, type SubscriptionPlan } from '#contract/billing.ts';
import { formatMoney, type Currency } from '#rules/billing.ts';
import { locale } from '#web/lib/format.ts';
import { useAction } from '#web/lib/queries.ts';

export interface Money {
  amount: number;
  currency: Currency;
}

export function moneyText({ amount, currency }: Money): string {
  const text = formatMoney(amount, currency, locale());
  // From right to left, "UK£" would be shown as "£UK".
  return dir() === 'rtl' ? text.replace(/[A-Z]\p{Sc}/u, '$&\u200E') : text;
}

export const termText = ({ months }: Pick<SubscriptionPlan, 'months'>) =>
  months % 12 === 0
    ? t('billing.forYears', { count: months / 12 })
    : t('billing.forMonths', { count: months });

/** Leaves for Stripe's page, from which Back returns here. */
export const useCheckout = () => useAction(startCheckout, ({ url }) => window.location.assign(url));
