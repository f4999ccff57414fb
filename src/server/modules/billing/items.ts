import { sql } from 'kysely';
import { isListedCard, openCard, type FoundCard } from '#modules/content/api.ts';
import type { Context } from '#platform/context.ts';
import { contains, byName, pageFrom, type Paging } from '#platform/db/sql.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { skillCoins, type Currency } from '#rules/billing.ts';
import { selectPlans } from './plans.ts';

export function pricesOf({ terms: { pricing } }: FoundCard) {
  const prices = pricing.plan === 'paid' ? pricing.prices : [];
  const [money = null] = prices.flatMap(({ amount, currency }) =>
    currency === skillCoins ? [] : [{ amount, currency }],
  );
  return { money, coins: prices.find(({ currency }) => currency === skillCoins)?.amount ?? null };
}

/** A table named `price`, of the `amount` and `currency` of each price of `cards as card`, if it is paid. */
export const priceRows = sql<{ amount: number; currency: Currency | typeof skillCoins }>`(
  select * from jsonb_to_recordset(card.terms #> '{pricing,prices}') as listed (amount integer, currency text)
  where card.terms #>> '{pricing,plan}' = 'paid'
)`.as('price');

/** A plan or a card that money can buy, as a payment records it. */
export async function findItem(ctx: Context, ids: { planId?: number; cardId?: number }) {
  const { planId = null, cardId = null } = ids;
  if (planId && cardId) throw invalidField('cardId', 'planOrCard');
  if (cardId) {
    const card = await openCard(ctx, cardId);
    const { money } = pricesOf(card);
    if (!money || !card.isLive) throw new Problem('notForSale');
    const terms = { planId, cardId, title: card.title, months: null, includesPaidContent: false };
    return { card, terms: { ...terms, ...money } };
  }

  if (!planId) throw invalidField('planId', 'planOrCard');
  const { name, months, includesPaidContent, amount, currency, isOffered } = found(
    await selectPlans(ctx).where('id', '=', planId).executeTakeFirst(),
    'planNotOffered',
  );
  const terms = { planId, cardId, title: name, months, includesPaidContent, amount, currency };
  return { isOffered, terms };
}

export type Terms = Awaited<ReturnType<typeof findItem>>['terms'];

/** A person's payments for the same plan or card. */
export const selectPaymentsFor = ({ db }: Context, personId: number, terms: Terms) =>
  db
    .selectFrom('payments')
    .where('personId', '=', personId)
    .where('planId', 'is not distinct from', terms.planId)
    .where('cardId', 'is not distinct from', terms.cardId);

export function listBillableCards(ctx: Context, { q, ...paging }: Paging & { q: string }) {
  const cards = ctx.db
    .selectFrom('cards as card')
    .crossJoinLateral(priceRows)
    .select(['card.id', 'title as name', 'amount', 'currency'])
    .where(isListedCard(ctx))
    .where('currency', '<>', skillCoins)
    .where(contains('title', q))
    .$narrowType<{ currency: Currency }>();
  return pageFrom(cards.orderBy(byName('title')).orderBy('card.id'), paging);
}
