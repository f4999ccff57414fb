import { expect, test } from 'vitest';
import { createCard } from '#contract/authoring.ts';
import { createGroup } from '#contract/groups.ts';
import { completeCard } from '#contract/learning.ts';
import { voidCompletion } from '#contract/records.ts';
import * as wallet from '#contract/wallet.ts';
import { priced } from '#testing/billing.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { publish } from '#testing/outlines.ts';

async function newBank(settings = {}) {
  const org = await newOrganisation();
  await org.set({ isWalletEnabled: true, ...settings });
  const kim = await org.person('Kim');
  const grant = (coins, more = {}) => ({
    personIds: [kim.id],
    coins,
    reason: 'Allowance',
    ...more,
  });
  const ledger = async () =>
    (await kim.call(wallet.listOwnLedger)).items
      .map(({ kind, amount, balance }) => `${kind} ${amount} = ${balance}`)
      .toReversed();
  return { org, kim, grant, ledger };
}

test('simultaneous purchases never overdraw a wallet, nor buy one card twice', async () => {
  const { org, kim, grant, ledger } = await newBank();
  await org.admin.call(wallet.grantCoins, grant(100));
  const cards = [];
  for (let count = 0; count < 6; count++) cards.push(await org.card(priced(30)));

  const answers = await Promise.all(
    cards
      .flatMap((card) => [card, card])
      .map(({ id }) => kim.refusal(wallet.buyWithCoins, { id, coins: 30 })),
  );
  const counts = ['not refused', 'alreadyOpen', 'notEnoughCoins'].map(
    (code) => answers.filter((answer) => answer === code).length,
  );
  expect(counts).toEqual([3, 3, 6]);
  expect(await ledger()).toEqual([
    'granted 100 = 100',
    'spent -30 = 70',
    'spent -30 = 40',
    'spent -30 = 10',
  ]);
  const shop = async () => (await kim.call(wallet.listCardsForCoins)).items;
  expect((await shop()).filter(({ isBought }) => isBought)).toHaveLength(3);

  const [spent] = (await org.admin.call(wallet.listLedger, { q: 'kim', kind: 'spent' })).items;
  const refunds = await Promise.all([1, 2].map(() => org.admin.refusal(wallet.refundCoins, spent)));
  expect(refunds.toSorted()).toEqual(['not refused', 'notRefundable']);
  expect((await kim.call(wallet.getWallet)).balance).toBe(40);
  const closed = (await shop()).filter(({ isBought }) => !isBought);
  expect(closed).toHaveLength(4);
  expect(await kim.refusal(wallet.buyWithCoins, { id: closed[0].id, coins: 20 })).toBe(
    'priceChanged',
  );

  const { db } = org.ctx;
  await expect(db.deleteFrom('ledgerEntries').execute()).rejects.toThrow(/ledger_entries/);
  await expect(db.updateTable('wallets').set({ balance: -1 }).execute()).rejects.toThrow(
    /check constraint/,
  );
});

test('coins are granted once to each, taken back only from all, and earned once from a curator’s card', async () => {
  const { org, kim, grant, ledger } = await newBank({ coinsPerCompletion: 10 });
  const lee = await org.person('Lee');
  const groupIds = [(await kim.call(createGroup, { name: 'Readers', access: 'open' })).id];
  expect(await org.admin.call(wallet.grantCoins, grant(5, { groupIds }))).toEqual({ people: 1 });
  expect(await kim.inbox()).toEqual(['Skill coins were added to your wallet: 5']);
  const fromBoth = grant(5, { personIds: [kim.id, lee.id], isWithdrawal: true });
  expect(await org.admin.refusal(wallet.grantCoins, fromBoth)).toBe('walletsTooLow');
  expect(await org.admin.refusal(wallet.grantCoins, grant(5, { personIds: [] }))).toBe(
    'invalidInput personIds nobodyChosen',
  );

  const article = { cardType: 'article', title: 'By a friend', body: 'Text.', status: 'published' };
  await kim.call(completeCard, await lee.call(createCard, article));
  const card = await org.card();
  await kim.call(completeCard, card);
  await publish(org.admin, card, { change: 'retraining' });
  await kim.call(completeCard, card);
  await org.admin.call(wallet.grantCoins, grant(11, { isWithdrawal: true }));

  const earned = org.ctx.db
    .selectFrom('ledgerEntries')
    .select('completionId')
    .where('kind', '=', 'earned');
  const { completionId } = await earned.executeTakeFirstOrThrow();
  await org.admin.call(voidCompletion, { id: completionId, version: 0, reason: 'A slip' });
  expect(await ledger()).toEqual([
    'granted 5 = 5',
    'earned 10 = 15',
    'withdrawn -11 = 4',
    'withdrawn -4 = 0',
  ]);
});
