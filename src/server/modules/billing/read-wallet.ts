import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/wallet.ts';
import { cardSummary, isListedCard } from '#modules/content/api.ts';
import { readSetting } from '#modules/org/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { contains, pageFrom, type Paging } from '#platform/db/sql.ts';
import { skillCoins, type LedgerKind } from '#rules/billing.ts';
import { priceRows } from './items.ts';
import { findBalance, isReversed } from './ledger.ts';
import { hasBought } from './paid-cards.ts';
import { personValue } from './read-payments.ts';
import { coinsPerCompletion } from './settings.ts';

export const getWallet = async (ctx: UserContext) => ({
  balance: await findBalance(ctx, ctx.actor.id),
  coinsPerCompletion: await readSetting(ctx, coinsPerCompletion),
});

export function listCardsForCoins(ctx: UserContext, paging: Paging) {
  const cards = ctx.db
    .selectFrom('cards as card')
    .crossJoinLateral(priceRows)
    .select([cardSummary.as('card'), 'amount as coins'])
    .select(hasBought(ctx.actor.id, sql`card.id`).as('isBought'))
    .where(isListedCard(ctx))
    .where('currency', '=', skillCoins);
  return pageFrom(cards.orderBy('amount').orderBy('card.id'), paging).then(({ items, total }) => ({
    items: items.map(({ card, ...offer }) => ({ ...card, ...offer })),
    total,
  }));
}

export function selectEntries({ db }: Context, kind?: LedgerKind) {
  const entries = db
    .selectFrom('ledgerEntries as entry')
    .innerJoin('people as person', 'person.id', 'entry.personId')
    .leftJoin('cards as card', 'card.id', 'entry.cardId')
    .leftJoin('coinGrants', 'coinGrants.id', 'entry.grantId')
    .selectAll('entry')
    .select([
      personValue.as('person'),
      sql<string>`coalesce(card.title, coin_grants.reason)`.as('note'),
      sql<boolean>`entry.kind = 'spent' and not ${isReversed}`.as('isRefundable'),
    ])
    .orderBy('entry.id', 'desc');
  return kind ? entries.where('entry.kind', '=', kind) : entries;
}

export const listOwnLedger = (
  ctx: UserContext,
  { kind, ...paging }: CheckedInput<typeof contract.listOwnLedger>,
) => pageFrom(selectEntries(ctx, kind).where('entry.personId', '=', ctx.actor.id), paging);

export function listLedger(
  ctx: Context,
  { q, kind, ...paging }: CheckedInput<typeof contract.listLedger>,
) {
  const entries = selectEntries(ctx, kind);
  return pageFrom(q ? entries.where(contains('person.name', q)) : entries, paging);
}
