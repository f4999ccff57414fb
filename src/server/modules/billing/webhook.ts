import { sql } from 'kysely';
import type { Stripe } from 'stripe';
import { transaction, type Context } from '#platform/context.ts';
import type { ProtocolRequest, ProtocolRoute } from '#platform/http/protocol-route.ts';
import { Problem } from '#platform/problem.ts';
import { lockPayments, markPaid, markRefunded, markUnpaid } from './settle.ts';
import { findAccount, loadSdk, webhookPath } from './stripe-account.ts';

const toleranceSeconds = 300;

async function verify(ctx: Context, { headers, body }: ProtocolRequest): Promise<Stripe.Event> {
  const account = await findAccount(ctx);
  if (!account) throw new Problem('stripeNotSetUp');
  const secret = ctx.services.secrets.open(account.sealedWebhookSecret);
  const { webhooks } = await loadSdk();
  const [signature, now] = [headers['stripe-signature'] ?? '', ctx.clock.now().getTime()];
  try {
    return webhooks.constructEvent(body, signature, secret, toleranceSeconds, undefined, now);
  } catch {
    throw new Problem('stripeSignatureInvalid');
  }
}

const idOf = (object: string | { id: string } | null) =>
  typeof object === 'string' ? object : object?.id;

const findBy = ({ db }: Context, column: 'sessionId' | 'paymentIntent', value: string) =>
  db.selectFrom('payments').selectAll().where(column, '=', value).executeTakeFirst();

async function followSession(
  ctx: Context,
  session: Stripe.Checkout.Session,
  unlessPaid: Parameters<typeof markUnpaid>[2],
) {
  // The same Stripe account may sell other things too.
  const payment = await findBy(ctx, 'sessionId', session.id);
  if (!payment) return;

  if (session.payment_status !== 'paid') await markUnpaid(ctx, payment, unlessPaid);
  else if (
    session.amount_total === payment.amount &&
    session.currency?.toUpperCase() === payment.currency
  )
    await markPaid(ctx, payment, idOf(session.payment_intent));
  else ctx.log.error({ paymentId: payment.id }, 'Stripe took another sum than was asked for');
}

async function followRefund(ctx: Context, paymentIntent: string | undefined, amount: number) {
  if (!paymentIntent) return;
  const payment = await findBy(ctx, 'paymentIntent', paymentIntent);
  if (payment) return markRefunded(ctx, payment, amount);
  await ctx.db
    .insertInto('stripeRefunds')
    .values({ paymentIntent, amount })
    .onConflict((conflict) =>
      conflict
        .column('paymentIntent')
        .doUpdateSet({ amount: sql<number>`greatest(stripe_refunds.amount, excluded.amount)` }),
    )
    .execute();
}

async function follow(ctx: Context, { type, data }: Stripe.Event): Promise<void> {
  if (type === 'checkout.session.completed' || type === 'checkout.session.async_payment_succeeded')
    await followSession(ctx, data.object, 'processing');
  else if (type === 'checkout.session.async_payment_failed')
    await followSession(ctx, data.object, 'failed');
  else if (type === 'checkout.session.expired') await followSession(ctx, data.object, 'expired');
  else if (type === 'charge.refunded')
    await followRefund(ctx, idOf(data.object.payment_intent), data.object.amount_refunded);
  else if (type === 'charge.dispute.closed' && data.object.status === 'lost')
    await followRefund(ctx, idOf(data.object.payment_intent), data.object.amount);
}

/** It works while subscriptions are switched off too, since money may already be on its way. */
export const stripeWebhook: ProtocolRoute = {
  method: 'POST',
  path: webhookPath,
  isForAnyAddress: true,
  async handle(outer, request) {
    const event = await verify(outer, request);
    await transaction(outer, async (ctx) => {
      await lockPayments(ctx);
      await ctx.db.updateTable('stripeAccount').set({ lastEventAt: ctx.clock.now() }).execute();
      await follow(ctx, event);
    });
    return { status: 204 };
  },
};
