import { Card, NumberInput, Switch } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { canBePaid, mostAmount, skillCoins, type Currency } from '#rules/billing.ts';
import type { PartEditorProps } from '#web/entities/card/kinds.ts';
import { useHasFeature, useSignedIn } from '#web/lib/session.ts';
import { Section } from '#web/ui/Page.tsx';
import type { Money } from './money.ts';
import { MoneyInput } from './MoneyInput.tsx';

export function PricingPanel({ fields: { cardType, pricing }, set, errorAt }: PartEditorProps) {
  const { t } = useTranslation();
  const hasFeature = useHasFeature();
  const mayPrice = useSignedIn().user.permissions.includes('MANAGE_BILLING');
  // A currency can be chosen before there is an amount to store it with.
  const [lastCurrency, setLastCurrency] = useState<Currency>('USD');
  const [stored] = pricing.prices.flatMap(({ amount, currency }) =>
    currency === skillCoins ? [] : [{ amount, currency }],
  );
  const money = stored ?? { amount: 0, currency: lastCurrency };
  const coins = pricing.prices.find(({ currency }) => currency === skillCoins)?.amount ?? 0;

  const isPaid = pricing.plan === 'paid';
  const takesMoney = hasFeature('subscriptions') || money.amount > 0;
  const takesCoins = hasFeature('wallet') || coins > 0;
  if (!isPaid && !(mayPrice && canBePaid(cardType) && (takesMoney || takesCoins))) return null;
  if (!mayPrice)
    return (
      <Card>
        <Section title={t('billing.price')} description={t('problems.priceNotYours')}>
          {null}
        </Section>
      </Card>
    );

  function setPrices(inMoney: Money, inCoins: number) {
    setLastCurrency(inMoney.currency);
    const prices = [inMoney, { amount: inCoins, currency: skillCoins } as const]
      .filter(({ amount }) => amount > 0)
      .map(({ amount, currency }) => ({ amount: Math.min(amount, mostAmount), currency }));
    set({ pricing: { ...pricing, prices } });
  }

  return (
    <Card>
      <Section title={t('billing.price')} description={t('billing.pricingText')}>
        <Switch
          label={t('billing.paidContent')}
          checked={isPaid}
          error={errorAt('pricing')}
          onChange={() => set({ pricing: { ...pricing, plan: isPaid ? 'free' : 'paid' } })}
        />
        {isPaid && takesMoney && (
          <MoneyInput
            label={t('billing.priceInMoney')}
            value={money}
            onChange={(next) => setPrices(next, coins)}
          />
        )}
        {isPaid && takesCoins && (
          <NumberInput
            label={t('billing.priceInCoins')}
            w={160}
            hideControls
            allowDecimal={false}
            allowNegative={false}
            value={coins || ''}
            onChange={(next) => setPrices(money, Number(next))}
          />
        )}
      </Section>
    </Card>
  );
}
