import { sql } from 'kysely';
import { recordAudit } from '#modules/audit/api.ts';
import { notify, readerColumns } from '#modules/notifications/api.ts';
import { readSetting } from '#modules/org/api.ts';
import { dayAt, fromNow } from '#platform/clock.ts';
import { transaction, type UserContext } from '#platform/context.ts';
import type { Job } from '#platform/module.ts';
import { Problem } from '#platform/problem.ts';
import { renewalNoticeDays } from '#rules/billing.ts';
import { paths } from '#rules/paths.ts';
import { subscriptionEnding } from './notices.ts';
import { findSubscription, selectPeriods } from './periods.ts';
import { refundPayment } from './refund.ts';
import { areSubscriptionsEnabled } from './settings.ts';
import { lockPayments } from './settle.ts';

export async function setCancelled(outer: UserContext, { isCancelled }: { isCancelled: boolean }) {
  const personId = outer.actor.id;
  const paidAhead = selectPeriods(outer, personId)
    .select('id')
    .where('method', '=', 'stripe')
    .where('startsAt', '>', outer.clock.now())
    .orderBy('startsAt', 'desc');
  if (isCancelled)
    for (const payment of await paidAhead.execute()) await refundPayment(outer, payment);

  return transaction(outer, async (ctx) => {
    await lockPayments(ctx);
    const { state, lastPaymentId } = await findSubscription(ctx, personId);
    if (state === 'none' || state === 'expired') throw new Problem('noSubscription');
    if (isCancelled !== (state === 'cancelled')) {
      await ctx.db
        .updateTable('payments')
        .set({ isCancelled })
        .where('id', '=', lastPaymentId)
        .execute();
      await recordAudit(ctx, isCancelled ? 'billing.cancelled' : 'billing.resumed', { personId });
    }
    return findSubscription(ctx, personId);
  });
}

/** It only tells people. Access ends by the clock, whether or not this runs. */
export const announceEndings: Job = {
  name: 'billing.announce-endings',
  schedule: '20 * * * *',
  async run(outer) {
    if (!(await readSetting(outer, areSubscriptionsEnabled))) return;
    const now = outer.clock.now();
    const variant = sql<
      'soon' | 'ended'
    >`case when payments.ends_at > ${now} then 'soon' else 'ended' end`;
    const key = sql<string>`payments.id || ' ' || ${variant}`;
    const endings = await outer.db
      .selectFrom('payments')
      .innerJoin('people as person', 'person.id', 'personId')
      .select(['payments.id', 'personId', 'title', 'endsAt', variant.as('variant'), key.as('key')])
      .select(await readerColumns(outer))
      .where('payments.status', '=', 'paid')
      .where('isCancelled', '=', false)
      .where('endsAt', '>', fromNow(outer.clock, -renewalNoticeDays, 'days'))
      .where('endsAt', '<=', fromNow(outer.clock, renewalNoticeDays, 'days'))
      .where(
        sql<boolean>`not exists (
          select from payments later where later.person_id = person.id and later.status = 'paid' and later.ends_at > payments.ends_at
        ) and not exists (select from notices where kind = ${subscriptionEnding.key} and key = ${key})`,
      )
      .execute();

    for (const { id, personId, title, endsAt, timeZone, ...ending } of endings) {
      const day = dayAt(endsAt ?? now, timeZone);
      await transaction(outer, (ctx) =>
        notify(ctx, subscriptionEnding, {
          key: ending.key,
          to: [personId],
          params: { title, day, paymentId: id, variant: ending.variant },
          path: paths.mySubscription,
        }),
      );
    }
  },
};
