import { randomUUID } from 'node:crypto';
import type * as contract from '#contract/billing.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { readSetting } from '#modules/org/api.ts';
import { fromNow } from '#platform/clock.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import { ownUrl } from '#platform/own-urls.ts';
import { Problem } from '#platform/problem.ts';
import { paths, safeReturnPath } from '#rules/paths.ts';
import { findItem, selectPaymentsFor, type Terms } from './items.ts';
import { findOpening } from './paid-cards.ts';
import { memberPay } from './settings.ts';
import { lockPayments } from './settle.ts';
import { askStripe, isStripeReady } from './stripe-account.ts';

/** Stripe closes a session after 24 hours. */
const reuseHours = 23;

/** A second tab, or a second click, gets the same page at Stripe, on which nobody can pay twice. */
async function resume(ctx: UserContext, terms: Terms, next: string | null) {
  const earlier = await selectPaymentsFor(ctx, ctx.actor.id, terms)
    .selectAll()
    .where('status', 'in', ['pending', 'processing'])
    .execute();
  if (earlier.some(({ status }) => status === 'processing')) throw new Problem('paymentUnderWay');

  const compared = ['amount', 'currency', 'months', 'includesPaidContent'] as const;
  const open = earlier.find(
    (payment) =>
      payment.checkoutUrl &&
      payment.createdAt > fromNow(ctx.clock, -reuseHours, 'hours') &&
      compared.every((key) => payment[key] === terms[key]),
  );
  if (!open?.checkoutUrl || !open.reference) return undefined;
  await ctx.db.updateTable('payments').set({ next }).where('id', '=', open.id).execute();
  return { url: open.checkoutUrl, reference: open.reference };
}

async function openSession(ctx: UserContext, terms: Terms, reference: string, backPath: string) {
  const { email } = await ctx.db
    .selectFrom('people')
    .select('email')
    .where('id', '=', ctx.actor.id)
    .executeTakeFirstOrThrow();
  const price = {
    currency: terms.currency.toLowerCase(),
    unit_amount: terms.amount,
    product_data: { name: terms.title },
  };
  const { id, url } = await askStripe(ctx, (stripe) =>
    stripe.checkout.sessions.create(
      {
        mode: 'payment',
        client_reference_id: reference,
        customer_email: email ?? undefined,
        line_items: [{ quantity: 1, price_data: price }],
        // The receipt must name the currency that was really paid.
        adaptive_pricing: { enabled: false },
        success_url: ownUrl(ctx, `${paths.subscriptionPlans}?checkout=${reference}`).href,
        cancel_url: ownUrl(ctx, backPath).href,
      },
      { idempotencyKey: reference },
    ),
  );
  if (!url) throw new Problem('stripeFailed', { cause: 'it gave no page to pay on.' });
  return { sessionId: id, checkoutUrl: url };
}

/** It opens nothing. Only Stripe's signed word that the money has come does that. */
export async function startCheckout(
  outer: UserContext,
  input: CheckedInput<typeof contract.startCheckout>,
) {
  const personId = outer.actor.id;
  const { card, isOffered, terms } = await findItem(outer, input);
  if (card && (await findOpening(outer, personId, card))) throw new Problem('alreadyOpen');
  if (!card && !isOffered) throw new Problem('planNotOffered');
  if (!card && !(await readSetting(outer, memberPay))) throw new Problem('membersDoNotPay');
  if (!(await isStripeReady(outer))) throw new Problem('stripeNotSetUp');

  const next = input.next ? safeReturnPath(input.next) : null;
  const resumed = await resume(outer, terms, next);
  if (resumed) return resumed;

  const reference = randomUUID();
  const backPath = card ? (next ?? paths.card(card)) : paths.subscriptionPlans;
  const session = await openSession(outer, terms, reference, backPath);
  return transaction(outer, async (ctx) => {
    await lockPayments(ctx);
    // A request that was quicker wins, and nobody ever sees this one's page.
    const quicker = await resume(ctx, terms, next);
    if (quicker) return quicker;
    const state = { method: 'stripe', status: 'pending', createdAt: ctx.clock.now() } as const;
    await ctx.db
      .insertInto('payments')
      .values({ ...terms, ...session, ...state, personId, reference, next })
      .execute();
    return { url: session.checkoutUrl, reference };
  });
}
