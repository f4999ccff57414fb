import { findPresentDesign } from '#modules/certificates/api.ts';
import { translatorFor } from '#modules/languages/api.ts';
import { readerColumns } from '#modules/notifications/api.ts';
import { dayAt } from '#platform/clock.ts';
import { can, type UserContext } from '#platform/context.ts';
import { drawFeet, drawHead, margin } from '#platform/pdf/letterhead.ts';
import { makePdf, pdfDownload } from '#platform/pdf/pdf.ts';
import { drawTable, type Cell } from '#platform/pdf/table.ts';
import { Problem } from '#platform/problem.ts';
import { formatMoney } from '#rules/billing.ts';
import { shadesOf } from '#rules/shades.ts';
import { getPayment } from './read-payments.ts';

/** In the payer's language and zone, whoever asks, so that there is one receipt for a payment. */
export async function downloadReceipt(ctx: UserContext, { id }: { id: number }) {
  const payment = await getPayment(ctx, id);
  const { personId, paidAt, startsAt, endsAt, amount, refundedAmount, invoiceNumber } = payment;
  if (!paidAt || (personId !== ctx.actor.id && !can(ctx, 'MANAGE_BILLING')))
    throw new Problem('notFound');

  const payer = await ctx.db
    .selectFrom('people as person')
    .select(['name', 'email', ...(await readerColumns(ctx))])
    .where('id', '=', personId)
    .executeTakeFirstOrThrow();
  const design = await findPresentDesign(ctx);
  const words = await translatorFor(ctx, payer);
  const { text, language, direction } = words;
  const day = (moment: Date) => dayAt(moment, payer.timeZone);
  const sum = (minor: number) => ({ text: formatMoney(minor, payment.currency, language) });

  const title = text('receipt.name', { number: String(payment.receiptNumber) });
  const period = startsAt && endsAt && { from: day(startsAt), to: day(endsAt) };
  const note = period ? text('receipt.period', period) : undefined;
  const rows: Cell[][] = [[{ text: payment.title, isWritten: true, note }, sum(amount)]];
  if (refundedAmount > 0) rows.push([{ text: text('receipt.refund') }, sum(-refundedAmount)]);
  const how = text(`receipt.${payment.method}`, { day: day(paidAt), number: invoiceNumber ?? '' });

  const about = { title, language, author: design.organisation, createdAt: paidAt };
  const bytes = await makePdf({ ...about, layout: 'portrait' }, async (pdf) => {
    const style = { colour: shadesOf(design.colour)[7], direction };
    const head = { heading: title, name: payer.name, details: [payer.email], notes: [how] };
    await drawTable(pdf, {
      ...style,
      margin,
      top: await drawHead(pdf, { ...design, ...style, ...head }),
      columns: [
        { heading: text('receipt.item'), width: 390 },
        { heading: text('receipt.amount'), width: 120, align: 'end' },
      ],
      rows,
      totals: [{ text: text('receipt.total') }, sum(amount - refundedAmount)],
    });
    await drawFeet(pdf, title, words);
  });
  return pdfDownload(title, bytes);
}
