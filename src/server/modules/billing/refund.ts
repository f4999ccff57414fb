import { transaction, type Context } from '#platform/context.ts';
import { Problem } from '#platform/problem.ts';
import { getPayment } from './read-payments.ts';
import { lockPayments, markRefunded } from './settle.ts';
import { askStripe } from './stripe-account.ts';

/** Stripe is asked first. If this process then stops, Stripe's own event finishes the work. */
export async function refundPayment(outer: Context, { id }: { id: number }) {
  const { status, paymentIntent, reference } = await getPayment(outer, id);
  if (status !== 'paid') throw new Problem('notRefundable');

  if (paymentIntent) {
    const refund = await askStripe(outer, (stripe) =>
      stripe.refunds.create({ payment_intent: paymentIntent, metadata: { reference } }),
    );
    if (refund.status === 'failed' || refund.status === 'canceled')
      throw new Problem('stripeFailed', { cause: 'the refund did not go through.' });
  }
  return transaction(outer, async (ctx) => {
    await lockPayments(ctx);
    const payment = await getPayment(ctx, id);
    await markRefunded(ctx, payment, payment.amount);
    return getPayment(ctx, id);
  });
}
