import { expect, test } from 'vitest';
import { getCheckout, getOwnSubscription, startCheckout } from '#contract/billing.ts';
import { newShop } from '#testing/billing.ts';
import { signedEvent } from '#testing/stripe.ts';

const completed = 'checkout.session.completed';
const checkoutOf = (payer, session) =>
  payer.call(getCheckout, { reference: session.client_reference_id });

test('a forged, altered, stale or ill-fitting event grants nothing, and a repeated one grants once', async () => {
  const { org, plan, kim, post, tell, checkOut } = await newShop();
  const session = await checkOut(kim, { planId: plan.id });
  const now = org.clock.now();
  const real = signedEvent(completed, session, now);
  const unpaid = signedEvent(completed, { ...session, payment_status: 'unpaid' }, now);

  for (const forged of [
    signedEvent(completed, session, now, 'whsec_guessed'),
    signedEvent(completed, session, new Date(now.getTime() - 301_000)),
    { ...unpaid, body: unpaid.body.replace('unpaid', 'paid') },
    { ...real, headers: { 'content-type': 'application/json' } },
    { ...real, body: '' },
  ])
    expect(await post(forged)).toBe(400);
  for (const changes of [{ amount_total: 1 }, { currency: 'usd' }, { id: 'cs_of_another_shop' }])
    expect(await tell(completed, { ...session, ...changes })).toBe(204);
  expect(await tell('customer.created', {})).toBe(204);
  expect((await kim.call(getOwnSubscription)).state).toBe('none');

  await Promise.all([
    post(real),
    post(real),
    tell(completed, session),
    tell('checkout.session.async_payment_succeeded', session),
  ]);
  expect((await kim.call(getOwnSubscription)).endsAt).toBe('2026-03-03T09:00:00.000Z');
  expect(await kim.inbox()).toEqual([
    'Your payment for “Annual” has arrived, and your receipt is ready',
  ]);
});

const orders = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((first, at) => orders(items.toSpliced(at, 1)).map((rest) => [first, ...rest]));

test('every order of the same events ends in the same state', async () => {
  const { org, plan, tell, checkOut } = await newShop();
  const charge = ({ payment_intent }, amount) => ({ payment_intent, amount_refunded: amount });
  const unpaid = (session) => ({ ...session, payment_status: 'unpaid' });
  const steps = {
    checkedOut: (session) => tell(completed, unpaid(session)),
    arrived: (session) => tell('checkout.session.async_payment_succeeded', session),
    failed: (session) => tell('checkout.session.async_payment_failed', unpaid(session)),
    expired: (session) => tell('checkout.session.expired', unpaid(session)),
    partBack: (session) => tell('charge.refunded', charge(session, 900)),
    allBack: (session) => tell('charge.refunded', charge(session, 9900)),
    lost: ({ payment_intent }) =>
      tell('charge.dispute.closed', { payment_intent, amount: 9900, status: 'lost' }),
  };
  const stories = {
    'refunded 9900 none': [
      ['arrived', 'partBack', 'allBack'],
      ['arrived', 'lost'],
    ],
    'failed 0 none': [['checkedOut', 'failed']],
    'expired 0 none': [['expired']],
    'paid 900 active': [['checkedOut', 'arrived', 'partBack']],
  };

  const payer = await org.person('Payer');
  for (const [end, lists] of Object.entries(stories))
    for (const order of lists.flatMap(orders)) {
      const session = await checkOut(payer, { planId: plan.id });
      for (const name of [...order, order[0]]) await steps[name](session);
      const { status, refundedAmount } = await checkoutOf(payer, session);
      const { state } = await payer.call(getOwnSubscription);
      expect(`${order}: ${status} ${refundedAmount} ${state}`).toBe(`${order}: ${end}`);
    }
  // A year for each of the six that stayed paid.
  expect((await payer.call(getOwnSubscription)).endsAt).toBe('2031-03-03T09:00:00.000Z');

  const session = await checkOut(payer, { planId: plan.id });
  await steps.checkedOut(session);
  expect((await checkoutOf(payer, session)).status).toBe('processing');
  expect(await payer.refusal(startCheckout, { planId: plan.id })).toBe('paymentUnderWay');
});
