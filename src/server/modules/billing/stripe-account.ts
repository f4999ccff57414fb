import type { Stripe } from 'stripe';
import type * as contract from '#contract/billing.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { recordAudit } from '#modules/audit/api.ts';
import { transaction, type Context } from '#platform/context.ts';
import { ownUrl } from '#platform/own-urls.ts';
import { Problem } from '#platform/problem.ts';

export const webhookPath = '/api/v1/billing/stripe/webhook';

/** The SDK is large, and most installations never need it. */
export const loadSdk = async () => (await import('stripe')).Stripe;

export const findAccount = ({ db }: Context) =>
  db.selectFrom('stripeAccount').selectAll().executeTakeFirst();

export const isStripeReady = async (ctx: Context) =>
  ctx.services.config.stripeApiUrl !== undefined && (await findAccount(ctx)) !== undefined;

/** The only way to Stripe. Its address has no default, so nothing is ever sent unless the operator has named one. Never call it in a transaction. */
export async function askStripe<T>(ctx: Context, ask: (stripe: Stripe) => Promise<T>): Promise<T> {
  const { config, secrets } = ctx.services;
  const account = await findAccount(ctx);
  if (!account || !config.stripeApiUrl) throw new Problem('stripeNotSetUp');

  const Sdk = await loadSdk();
  const { hostname, port, protocol } = new URL(config.stripeApiUrl);
  const isSecure = protocol === 'https:';
  const stripe = new Sdk(secrets.open(account.sealedSecretKey), {
    host: hostname,
    port: port || (isSecure ? 443 : 80),
    protocol: isSecure ? 'https' : 'http',
    telemetry: false,
    timeout: 15_000,
    maxNetworkRetries: 1,
  });
  try {
    return await ask(stripe);
  } catch (error) {
    if (!(error instanceof Sdk.errors.StripeError)) throw error;
    ctx.log.warn({ type: error.type, cause: error.message }, 'Stripe refused a request');
    // Stripe's own words for this quote a part of the key.
    const isKeyWrong = error.statusCode === 401 || error.statusCode === 403;
    throw new Problem('stripeFailed', {
      cause: isKeyWrong ? 'the organisation’s key was refused.' : error.message,
    });
  }
}

export async function getStripeSetUp(ctx: Context) {
  const account = await findAccount(ctx);
  return {
    isAllowed: ctx.services.config.stripeApiUrl !== undefined,
    mode: account?.mode ?? null,
    webhookUrl: ownUrl(ctx, webhookPath).href,
    lastEventAt: account?.lastEventAt ?? null,
  };
}

export function saveStripeKeys(
  outer: Context,
  { secretKey, webhookSecret }: CheckedInput<typeof contract.saveStripeKeys>,
) {
  return transaction(outer, async (ctx) => {
    const { secrets } = ctx.services;
    const account = {
      sealedSecretKey: secrets.seal(secretKey),
      sealedWebhookSecret: secrets.seal(webhookSecret),
      mode: /^.k_live_/.test(secretKey) ? 'live' : 'test',
      lastEventAt: null,
    } as const;
    await ctx.db
      .insertInto('stripeAccount')
      .values(account)
      .onConflict((conflict) => conflict.column('isOnly').doUpdateSet(account))
      .execute();
    // An open checkout may belong to another account, so it is not offered again. It can still be paid.
    await ctx.db
      .updateTable('payments')
      .set({ checkoutUrl: null })
      .where('status', '=', 'pending')
      .execute();
    await recordAudit(ctx, 'billing.keys_saved', { details: { mode: account.mode } });
    return getStripeSetUp(ctx);
  });
}

export function removeStripeKeys(outer: Context) {
  return transaction(outer, async (ctx) => {
    const removed = await ctx.db.deleteFrom('stripeAccount').returning('mode').executeTakeFirst();
    if (removed) await recordAudit(ctx, 'billing.keys_removed', { details: removed });
    return getStripeSetUp(ctx);
  });
}
