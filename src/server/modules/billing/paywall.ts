import { sql } from 'kysely';
import { readSetting } from '#modules/org/api.ts';
import type { Context } from '#platform/context.ts';
import { isRunningAt } from './periods.ts';
import { areSubscriptionsEnabled, isPaywallEnabled, memberPay } from './settings.ts';

/** Settings are kept in memory, so this makes no query. */
export const isPaywallSwitchedOn = async (ctx: Context) =>
  (await readSetting(ctx, isPaywallEnabled)) &&
  (await readSetting(ctx, memberPay)) &&
  (await readSetting(ctx, areSubscriptionsEnabled));

/** It asks about whoever is really there: acting for someone neither borrows their subscription nor needs it. */
export async function isBehindPaywall(ctx: Context): Promise<boolean> {
  const personId = ctx.actor.impersonatorId ?? ctx.actor.id;
  if (personId === null || !(await isPaywallSwitchedOn(ctx))) return false;

  const isBehind = sql<boolean>`exists (select from subscription_plans where is_offered)
    and not exists (select from payments where person_id = ${personId} and ${isRunningAt(ctx.clock.now())})
    and not exists (select from person_roles where person_id = ${personId} and role_key = 'super_admin')`;
  return (await ctx.db.selectNoFrom(isBehind.as('isBehind')).executeTakeFirstOrThrow()).isBehind;
}
