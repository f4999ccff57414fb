import { z } from 'zod';
import { ledgerKinds } from '#rules/billing.ts';
import { openTo } from '#rules/standing.ts';
import {
  id,
  idParam,
  instant,
  named,
  nothing,
  pageOf,
  paging,
  searching,
  title,
} from './common.ts';
import { cardSummary } from './content.ts';
import { endpoint } from './endpoint.ts';

const entry = z.object({
  id,
  at: instant,
  person: named,
  kind: z.enum(ledgerKinds),
  /** Below zero for coins that left the wallet. */
  amount: z.int(),
  /** After this entry. */
  balance: z.int(),
  /** The card's title, or the reason that an administrator gave. */
  note: z.string(),
  isRefundable: z.boolean(),
});
export type LedgerEntry = z.output<typeof entry>;

const own = { access: 'signed-in', feature: 'wallet' } as const;
const managing = { access: ['MANAGE_BILLING'], feature: 'wallet' } as const;
const kind = z.enum(ledgerKinds).optional();

export const getWallet = endpoint({
  ...own,
  name: 'getWallet',
  summary: 'The caller’s skill coins',
  method: 'GET',
  path: '/api/v1/me/wallet',
  input: nothing,
  output: z.object({ balance: z.int(), coinsPerCompletion: z.int() }),
});

export const listCardsForCoins = endpoint({
  ...own,
  name: 'listCardsForCoins',
  summary: 'The cards that the caller can see and that have a price in coins, cheapest first',
  method: 'GET',
  path: '/api/v1/me/wallet/cards',
  input: z.object(paging),
  output: pageOf(cardSummary.extend({ coins: z.int(), isBought: z.boolean() })),
});

export const listOwnLedger = endpoint({
  ...own,
  name: 'listOwnLedger',
  summary: 'Every change to the caller’s wallet, newest first',
  method: 'GET',
  path: '/api/v1/me/ledger',
  input: z.object({ ...paging, kind }),
  output: pageOf(entry),
});

export const buyWithCoins = endpoint({
  ...own,
  name: 'buyWithCoins',
  summary: 'Spend skill coins on a card',
  method: 'POST',
  path: '/api/v1/cards/{id}/purchase',
  standings: openTo.inOwnName,
  /** `coins` is the price that the buyer saw. */
  input: z.object({ id: idParam, coins: z.int() }),
  output: z.object({ balance: z.int() }),
});

export const listLedger = endpoint({
  ...managing,
  name: 'listLedger',
  summary: 'Every change to every wallet, newest first',
  method: 'GET',
  path: '/api/v1/billing/ledger',
  input: z.object({ ...searching, kind }),
  output: pageOf(entry),
});

export const grantCoins = endpoint({
  ...managing,
  name: 'grantCoins',
  summary: 'Give skill coins to people and to the present members of groups, or take coins back',
  method: 'POST',
  path: '/api/v1/billing/coin-grants',
  standings: openTo.inOwnName,
  input: z.object({
    personIds: z.array(id).max(1000).default([]),
    groupIds: z.array(id).max(100).default([]),
    /** For each person. */
    coins: z.int().min(1).max(1_000_000),
    isWithdrawal: z.boolean().default(false),
    reason: title(200),
  }),
  output: z.object({ people: z.int() }),
});

export const refundCoins = endpoint({
  ...managing,
  name: 'refundCoins',
  summary: 'Give back the coins of a purchase, and close its card again',
  method: 'POST',
  path: '/api/v1/billing/ledger/{id}/refund',
  standings: openTo.inOwnName,
  input: z.object({ id: idParam }),
  output: nothing,
});
