import { onTestFinished } from 'vitest';
import { createSubscriptionPlan, saveStripeKeys, startCheckout } from '#contract/billing.ts';
import { newOrganisation } from './organisation.ts';
import { runWith } from './settings.ts';
import { signedEvent, startStripe, stripeKeys } from './stripe.ts';

export const priced = (coins, amount = 2500) => ({
  pricing: {
    plan: 'paid',
    prices: [
      { amount, currency: 'EUR' },
      { amount: coins, currency: 'SKILLCOIN' },
    ],
  },
});

export const annual = { sku: 'annual', name: 'Annual', amount: 9900, currency: 'EUR' };

/** An organisation with a plan and a member, Kim, whose Stripe is a stand-in. */
export async function newShop() {
  const org = await newOrganisation();
  const stripe = await startStripe();
  onTestFinished(stripe.stop);
  await runWith(org.app, { STRIPE_API_URL: stripe.url });
  await org.set({ areSubscriptionsEnabled: true });
  await org.admin.call(saveStripeKeys, stripeKeys);

  async function post({ body, headers }) {
    const url = '/api/v1/billing/stripe/webhook';
    const request = { method: 'POST', url, body, headers: { ...headers, host: org.host } };
    return (await org.app.server.inject(request)).statusCode;
  }
  const tell = (type, object) => post(signedEvent(type, object, org.clock.now()));

  /** Returns the session as it will be once it is paid. */
  async function checkOut(payer, item) {
    const { url } = await payer.call(startCheckout, item);
    return { ...stripe.sessions.find((session) => session.url === url), payment_status: 'paid' };
  }

  return {
    org,
    stripe,
    post,
    tell,
    checkOut,
    plan: await org.admin.call(createSubscriptionPlan, annual),
    kim: await org.person('Kim'),
    pay: async (payer, item) => {
      const session = await checkOut(payer, item);
      await tell('checkout.session.completed', session);
      return session;
    },
  };
}
