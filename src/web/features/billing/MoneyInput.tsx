import { Group, NativeSelect, NumberInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { currencies, decimalsOf, type Currency } from '#rules/billing.ts';
import type { Money } from './money.ts';

interface Props {
  label: string;
  error?: ReactNode;
  /** An empty box is an amount of 0. */
  value: Money;
  onChange: (money: Money) => void;
}

/** People type whole units, and everything else has minor ones. */
export function MoneyInput({ label, error, value, onChange }: Props) {
  const { t } = useTranslation();
  const minorOf = (units: number | string, currency: Currency) =>
    Math.round((Number(units) || 0) * 10 ** decimalsOf(currency));
  // As typed, so that "4." and "4.0" survive on the way to "4.05".
  const [typed, setTyped] = useState<number | string>('');
  const shown =
    minorOf(typed, value.currency) === value.amount
      ? typed
      : value.amount / 10 ** decimalsOf(value.currency) || '';

  function change(units: number | string, currency: Currency) {
    setTyped(units);
    onChange({ amount: minorOf(units, currency), currency });
  }

  return (
    <Group align="flex-start" wrap="nowrap" gap="sm">
      <NumberInput
        label={label}
        error={error}
        w={160}
        hideControls
        allowNegative={false}
        decimalScale={decimalsOf(value.currency)}
        value={shown}
        onChange={(units) => change(units, value.currency)}
      />
      <NativeSelect
        label={t('billing.currency')}
        data={currencies}
        value={value.currency}
        onChange={({ currentTarget }) =>
          change(shown, currencies.find((code) => code === currentTarget.value) ?? value.currency)
        }
      />
    </Group>
  );
}
