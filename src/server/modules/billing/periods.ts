import { sql } from 'kysely';
import { Temporal } from 'temporal-polyfill';
import type { Context } from '#platform/context.ts';

/** Which rows of `payments` pay for this moment. */
export const isRunningAt = (now: Date) =>
  sql<boolean>`(payments.status = 'paid' and payments.starts_at <= ${now} and payments.ends_at > ${now})`;

const monthsAfter = (start: Date, months: number) =>
  new Date(
    Temporal.Instant.fromEpochMilliseconds(start.getTime())
      .toZonedDateTimeISO('UTC')
      .add({ months }).epochMilliseconds,
  );

export const selectPeriods = ({ db }: Context, personId: number) =>
  db
    .selectFrom('payments')
    .where('personId', '=', personId)
    .where('status', '=', 'paid')
    .where('planId', 'is not', null);

/** Lays the periods that have not begun end to end, so that neither renewing early nor a refund loses anyone a day. */
export async function layOutPeriods(ctx: Context, personId: number): Promise<void> {
  const now = ctx.clock.now();
  const periods = await selectPeriods(ctx, personId)
    .select(['id', 'months', 'startsAt', 'endsAt'])
    .orderBy('receiptNumber')
    .execute();

  let paidUntil = now;
  for (const { id, months, startsAt, endsAt } of periods) {
    if (startsAt && endsAt && startsAt <= now) {
      if (endsAt > paidUntil) paidUntil = endsAt;
      continue;
    }
    const period = { startsAt: paidUntil, endsAt: monthsAfter(paidUntil, months ?? 0) };
    await ctx.db.updateTable('payments').set(period).where('id', '=', id).execute();
    paidUntil = period.endsAt;
  }
}

export async function findSubscription(ctx: Context, personId: number) {
  const now = ctx.clock.now();
  const periods = await selectPeriods(ctx, personId)
    .innerJoin('subscriptionPlans as plan', 'plan.id', 'planId')
    .select(['payments.id', 'sku', 'name', 'endsAt', 'isCancelled'])
    .select(isRunningAt(now).as('isRunning'))
    .orderBy('endsAt', 'desc')
    .execute();
  const [last] = periods;
  if (!last) return { state: 'none', plan: null, endsAt: null, lastPaymentId: null } as const;

  const common = { plan: periods.find(({ isRunning }) => isRunning) ?? last, endsAt: last.endsAt };
  const running = last.isCancelled ? 'cancelled' : 'active';
  const state = last.endsAt && last.endsAt > now ? running : 'expired';
  return { ...common, state, lastPaymentId: last.id } as const;
}
