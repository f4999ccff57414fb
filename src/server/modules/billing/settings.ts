import { z } from 'zod';
import { flag, switchSetting } from '#modules/org/api.ts';
import type { Setting } from '#platform/module.ts';

export const areSubscriptionsEnabled = flag(
  'areSubscriptionsEnabled',
  'subscriptions',
  false,
  'billing',
);

export const memberPay = switchSetting('memberPay', 'billing', true);

export const isPaywallEnabled = switchSetting('isPaywallEnabled', 'billing', false);

export const isWalletEnabled = flag('isWalletEnabled', 'wallet', false, 'billing');

export const coinsPerCompletion: Setting<number> = {
  key: 'coinsPerCompletion',
  group: 'billing',
  control: 'number',
  schema: z.int().min(0).max(10_000),
  default: 0,
};
