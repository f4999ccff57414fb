import { sql, type Selectable } from 'kysely';
import { recordAudit } from '#modules/audit/api.ts';
import { notify } from '#modules/notifications/api.ts';
import type { Context } from '#platform/context.ts';
import type { Tables } from '#platform/db/kysely.ts';
import { lock } from '#platform/db/sql.ts';
import { paths } from '#rules/paths.ts';
import { paymentSettled } from './notices.ts';
import { layOutPeriods } from './periods.ts';

// A payment only ever moves forwards: to paid, and from there to refunded. Each step does nothing to a payment that has
// already taken it, so neither the order of Stripe's events nor their number matters. Read a payment under the lock.

type Payment = Selectable<Tables['payments']>;

/** One for the organisation, which also keeps receipt numbers free of gaps. */
export const lockPayments = (ctx: Context) => lock(ctx.db, 'payments');

const tell = (ctx: Context, payment: Payment, variant: 'paid' | 'refunded' | 'failed') =>
  notify(ctx, paymentSettled, {
    key: `${payment.id} ${variant}`,
    to: [payment.personId],
    includesActor: true,
    params: { title: payment.title, variant },
    path: paths.mySubscription,
  });

const audit = (ctx: Context, step: 'paid' | 'refunded', payment: Payment, amount: number) =>
  recordAudit(ctx, `billing.${step}`, {
    personId: payment.personId,
    details: { paymentId: payment.id, amount, currency: payment.currency },
    personal: { title: payment.title },
  });

export async function markPaid(ctx: Context, payment: Payment, paymentIntent?: string | null) {
  if (payment.receiptNumber !== null) return;
  const paid = await ctx.db
    .updateTable('payments')
    .set({
      status: 'paid',
      paymentIntent,
      paidAt: ctx.clock.now(),
      receiptNumber: sql<number>`(select coalesce(max(receipt_number), 0) + 1 from payments)`,
    })
    .where('id', '=', payment.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await audit(ctx, 'paid', paid, paid.amount);

  const earlyRefund = await ctx.db
    .selectFrom('stripeRefunds')
    .select('amount')
    .where('paymentIntent', '=', paymentIntent ?? '')
    .executeTakeFirst();
  if (earlyRefund) await markRefunded(ctx, paid, earlyRefund.amount);
  if ((earlyRefund?.amount ?? 0) >= paid.amount) return;
  await layOutPeriods(ctx, paid.personId);
  await tell(ctx, paid, 'paid');
}

/** `total` is all that has gone back so far. What the payment opened stays open until that is the whole of it. */
export async function markRefunded(ctx: Context, payment: Payment, total: number) {
  const refundedAmount = Math.min(total, payment.amount);
  if (payment.status !== 'paid' || refundedAmount <= payment.refundedAmount) return;
  const isWhole = refundedAmount === payment.amount;
  await ctx.db
    .updateTable('payments')
    .set({ refundedAmount, status: isWhole ? 'refunded' : 'paid' })
    .where('id', '=', payment.id)
    .execute();
  await audit(ctx, 'refunded', payment, refundedAmount - payment.refundedAmount);
  if (!isWhole) return;
  await layOutPeriods(ctx, payment.personId);
  await tell(ctx, payment, 'refunded');
}

export async function markUnpaid(
  ctx: Context,
  payment: Payment,
  status: 'processing' | 'failed' | 'expired',
) {
  const isOpen =
    payment.status === 'pending' || (payment.status === 'processing' && status === 'failed');
  if (!isOpen) return;
  await ctx.db.updateTable('payments').set({ status }).where('id', '=', payment.id).execute();
  if (status === 'failed') await tell(ctx, payment, 'failed');
}
