import type * as contract from '#contract/billing.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { transaction, type Context } from '#platform/context.ts';
import { invalidField, Problem } from '#platform/problem.ts';
import { findItem, selectPaymentsFor } from './items.ts';
import { hasBought } from './paid-cards.ts';
import { getPayment } from './read-payments.ts';
import { lockPayments, markPaid } from './settle.ts';

export function recordInvoicePayment(
  outer: Context,
  { personId, invoiceNumber, ...item }: CheckedInput<typeof contract.recordInvoicePayment>,
) {
  return transaction(outer, async (ctx) => {
    await lockPayments(ctx);
    const { terms } = await findItem(ctx, item);
    const payer = await ctx.db
      .selectFrom('people')
      .select(hasBought(personId, terms.cardId).as('hasBought'))
      .where('id', '=', personId)
      .where('status', '<>', 'left')
      .executeTakeFirst();
    if (!payer) throw invalidField('personId', 'unknownItem');
    if (payer.hasBought) throw new Problem('alreadyBought');

    // One invoice can cover many people, so the number alone is no repeat.
    const repeat = selectPaymentsFor(ctx, personId, terms)
      .select('id')
      .where('invoiceNumber', '=', invoiceNumber)
      .where('status', '=', 'paid');
    if (await repeat.executeTakeFirst()) throw new Problem('invoiceRecorded');

    const state = { method: 'invoice', status: 'pending', createdAt: ctx.clock.now() } as const;
    const payment = await ctx.db
      .insertInto('payments')
      .values({ ...terms, ...state, personId, invoiceNumber })
      .returningAll()
      .executeTakeFirstOrThrow();
    await markPaid(ctx, payment);
    return getPayment(ctx, payment.id);
  });
}
