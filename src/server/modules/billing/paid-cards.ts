import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import {
  findCard,
  findSavedFields,
  openCard,
  type CardRule,
  type FoundCard,
} from '#modules/content/api.ts';
import { mayTake, type Gatekeeper } from '#modules/learning/api.ts';
import { readSetting } from '#modules/org/api.ts';
import { can, type Context, type UserContext } from '#platform/context.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import { canBePaid, isPaidContent } from '#rules/billing.ts';
import { isProxy } from '#rules/standing.ts';
import { pricesOf } from './items.ts';
import { findBalance } from './ledger.ts';
import { isRunningAt } from './periods.ts';
import { selectPlans } from './plans.ts';
import { areSubscriptionsEnabled, isWalletEnabled } from './settings.ts';
import { isStripeReady } from './stripe-account.ts';

/** Whether a person has paid for a card, in money or in coins, and has not been refunded. */
export const hasBought = (personId: number, cardId: unknown) => sql<boolean>`(
  exists (select from payments where person_id = ${personId} and card_id = ${cardId} and status = 'paid')
  or exists (
    select from ledger_entries spent where person_id = ${personId} and card_id = ${cardId} and kind = 'spent'
      and not exists (select from ledger_entries where reverses_id = spent.id)
  )
)`;

/** Why a card is open to someone without further payment, or null if it is not. */
export async function findOpening(ctx: Context, personId: number, card: FoundCard) {
  if (!card.isPaid) return 'free';
  if (personId === card.authorId || (personId === ctx.actor.id && card.mayEdit)) return 'editing';

  const cardId = card.courseId ?? card.id;
  const opening = sql<'purchase' | 'subscription' | 'assignment' | null>`case
    when ${hasBought(personId, cardId)} then 'purchase'
    when exists (
      select from duties where person_id = ${personId} and card_id = ${cardId} and status in ('open', 'completed')
    ) then 'assignment'
    when exists (
      select from payments where person_id = ${personId} and includes_paid_content and ${isRunningAt(ctx.clock.now())}
    ) then 'subscription'
  end`;
  return (await ctx.db.selectNoFrom(opening.as('opening')).executeTakeFirstOrThrow()).opening;
}

/** With `priceRule`, this closes a paid card of any type wherever a gate would. */
export const cashier: Gatekeeper = {
  findHindrance: async (ctx, personId, card) =>
    (await findOpening(ctx, personId, card))
      ? undefined
      : new Problem('paymentRequired', { title: card.title }),
};

export const priceRule: CardRule = {
  async prepare(ctx, card, fields) {
    if (can(ctx, 'MANAGE_BILLING') || card.courseId) return fields;
    const before = (await findSavedFields(ctx, card.id))?.pricing ?? card.terms.pricing;
    if (!isDeepStrictEqual(before, fields.pricing)) throw new Problem('priceNotYours');
    return fields;
  },

  async publish(_ctx, _card, fields) {
    const { pricing, cardType, audience } = fields;
    if (pricing.plan === 'free') return;
    if (!canBePaid(cardType)) throw invalidField('pricing', 'externalNotPaid');
    if (!isPaidContent(fields) || pricing.prices.some(({ amount }) => amount === 0))
      throw invalidField('pricing', 'noPrice');
    if (audience === 'public') throw invalidField('audience', 'publicNotPaid');
  },

  withholds: async (ctx, card) =>
    ctx.actor.id === null ? card.isPaid : !(await findOpening(ctx, ctx.actor.id, card)),
};

export async function getCardOffer(ctx: UserContext, { id }: { id: number }) {
  const asked = await openCard(ctx, id);
  const card = asked.courseId ? await findCard(ctx, asked.courseId) : asked;
  const openBy = await findOpening(ctx, ctx.actor.id, asked);
  const { money, coins } = pricesOf(card);
  const takesCoins = coins !== null && (await readSetting(ctx, isWalletEnabled));

  const actions: ('spendCoins' | 'checkOut' | 'subscribe')[] = [];
  if (!openBy && mayTake(ctx, card)) {
    if (takesCoins) actions.push('spendCoins');
    if (await readSetting(ctx, areSubscriptionsEnabled)) {
      if (money && (await isStripeReady(ctx))) actions.push('checkOut');
      const plans = await selectPlans(ctx).where('isOffered', '=', true).execute();
      if (plans.some((plan) => plan.includesPaidContent)) actions.push('subscribe');
    }
  }
  const showsBalance = takesCoins && !isProxy(ctx.actor.standing);
  const balance = showsBalance ? await findBalance(ctx, ctx.actor.id) : null;
  return { cardId: card.id, openBy, money, coins, balance, actions } as const;
}
