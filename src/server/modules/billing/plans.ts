import { sql } from 'kysely';
import type * as contract from '#contract/billing.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { readSetting } from '#modules/org/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { lock } from '#platform/db/sql.ts';
import { found, invalidField, Problem } from '#platform/problem.ts';
import { isPaywallSwitchedOn } from './paywall.ts';
import { isRunningAt } from './periods.ts';
import { memberPay } from './settings.ts';
import { isStripeReady } from './stripe-account.ts';

type Fields = CheckedInput<typeof contract.createSubscriptionPlan>;

export const selectPlans = ({ db }: Context) =>
  db.selectFrom('subscriptionPlans').selectAll().orderBy('amount').orderBy('id');

export async function listOfferedPlans(ctx: Context) {
  const items = await selectPlans(ctx).where('isOffered', '=', true).execute();
  if (!(await readSetting(ctx, memberPay))) return { items, obstacle: 'membersDoNotPay' as const };
  return { items, obstacle: (await isStripeReady(ctx)) ? null : ('stripeNotSetUp' as const) };
}

export async function listManagedPlans(ctx: Context) {
  const subscribers = sql<number>`(
    select count(*) from payments where plan_id = subscription_plans.id and ${isRunningAt(ctx.clock.now())}
  )`;
  const items = await selectPlans(ctx).select(subscribers.as('subscribers')).execute();
  const hasOffer = items.some(({ isOffered }) => isOffered);
  return { items, isPaywallUp: hasOffer && (await isPaywallSwitchedOn(ctx)) };
}

async function claimSku(ctx: Context, sku: string, ownId = 0): Promise<void> {
  await lock(ctx.db, 'subscription plans');
  const rival = selectPlans(ctx)
    .where(sql<boolean>`lower(sku) = lower(${sku})`)
    .where('id', '<>', ownId);
  if (await rival.executeTakeFirst()) throw invalidField('sku', 'skuTaken');
}

const audit = (
  ctx: Context,
  { id, name, amount, currency, isOffered }: contract.SubscriptionPlan,
) =>
  recordAudit(ctx, 'billing.plan_saved', {
    details: { planId: id, title: name, amount, currency, isOffered },
  });

export function createPlan(outer: Context, fields: Fields) {
  return transaction(outer, async (ctx) => {
    await claimSku(ctx, fields.sku);
    const plan = await ctx.db
      .insertInto('subscriptionPlans')
      .values(fields)
      .returningAll()
      .executeTakeFirstOrThrow();
    await audit(ctx, plan);
    return plan;
  });
}

export function updatePlan(outer: Context, { id, version, ...fields }: contract.SubscriptionPlan) {
  return transaction(outer, async (ctx) => {
    await claimSku(ctx, fields.sku, id);
    const before = found(await selectPlans(ctx).where('id', '=', id).executeTakeFirst());
    if (before.version !== version) throw new Problem('editConflict');
    const plan = await ctx.db
      .updateTable('subscriptionPlans')
      .set({ ...fields, version: version + 1 })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow();
    await audit(ctx, plan);
    return plan;
  });
}
