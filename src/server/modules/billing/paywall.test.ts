import { expect, test } from 'vitest';
import { startActing, stopActing } from '#contract/accounts.ts';
import * as billing from '#contract/billing.ts';
import { getMe, signOut } from '#contract/identity.ts';
import { getBootstrap } from '#contract/installation.ts';
import { listCards } from '#contract/learning.ts';
import { updateSettings } from '#contract/org.ts';
import { fileUrl } from '#rules/media.ts';
import { annual, newShop } from '#testing/billing.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { readPdf } from '#testing/pdf.ts';
import { samplePdf } from '#testing/sample-files.ts';
import { runWith } from '#testing/settings.ts';
import { stripeKeys } from '#testing/stripe.ts';
import { announceEndings } from './end-subscription.ts';
import { isBehindPaywall } from './paywall.ts';

const isShutOut = async (person) => (await person.refusal(listCards)) === 'subscriptionRequired';

test('the paywall needs every one of its conditions, and leaves an administrator a way back', async () => {
  const { org, kim, plan } = await newShop();
  const root = await org.person('Root', 'super_admin');
  const file = await org.admin.uploadFile(samplePdf('Notes'), 'notes.pdf');
  await org.card({ cardType: 'file', attachment: { fileId: file.id } });
  const download = async () =>
    (await org.app.server.inject({ url: fileUrl(file.id), headers: kim.headers() })).statusCode;
  expect([await isShutOut(kim), await download()]).toEqual([false, 200]);
  // With no database to ask, once a request has read the settings.
  const offline = { ...org.ctx, actor: { id: kim.id, permissions: [] }, db: {} };
  await expect.poll(() => isShutOut(kim).then(() => isBehindPaywall(offline))).toBe(false);

  await org.set({ isPaywallEnabled: true });
  expect(await Promise.all([kim, org.admin, root].map(isShutOut))).toEqual([true, true, false]);
  expect(await download()).toBe(404);
  expect((await kim.call(getBootstrap)).isBehindPaywall).toBe(true);
  expect((await kim.call(getMe)).id).toBe(kim.id);

  for (const key of ['isPaywallEnabled', 'memberPay', 'areSubscriptionsEnabled']) {
    await org.admin.call(updateSettings, {
      changes: [{ key, value: false, version: await versionOf(key) }],
    });
    expect(await isShutOut(kim)).toBe(false);
    await org.set({ [key]: true });
  }
  await org.admin.call(billing.updateSubscriptionPlan, { ...plan, isOffered: false });
  expect(await isShutOut(kim)).toBe(false);
  expect(await kim.refusal(billing.startCheckout, { planId: plan.id })).toBe('planNotOffered');
  expect(await org.admin.refusal(billing.updateSubscriptionPlan, plan)).toBe('editConflict');
  await org.admin.call(billing.updateSubscriptionPlan, { ...plan, version: 2 });

  await root.call(startActing, { personId: kim.id, type: 'impersonation' });
  expect(await isShutOut(root)).toBe(false);
  expect(await root.refusal(billing.startCheckout, { planId: plan.id })).toBe('notWhileActing');
  await root.call(stopActing);
  expect([await isShutOut(kim), await kim.refusal(signOut)]).toEqual([true, 'not refused']);

  async function versionOf(key) {
    const stored = org.ctx.db.selectFrom('settings').select('version').where('key', '=', key);
    return (await stored.executeTakeFirst())?.version ?? 0;
  }
});

test('paying opens the paywall for a year, which can be renewed, cancelled, and run out', async () => {
  const { org, stripe, plan, kim, tell, checkOut, pay } = await newShop();
  await org.set({ isPaywallEnabled: true });
  const item = { planId: plan.id };

  const [session, sameSession] = await Promise.all([
    checkOut(kim, { ...item, next: '//elsewhere.example' }),
    checkOut(kim, { ...item, next: '//elsewhere.example' }),
  ]);
  expect(sameSession).toEqual(session);
  expect(session).toMatchObject({ amount_total: 9900, currency: 'eur' });
  const reference = session.client_reference_id;
  expect(await kim.call(billing.getCheckout, { reference })).toMatchObject({
    status: 'pending',
    next: '/',
  });
  expect(await org.admin.refusal(billing.getCheckout, { reference })).toBe('notFound');
  expect(await isShutOut(kim)).toBe(true);

  await tell('checkout.session.completed', session);
  expect(await isShutOut(kim)).toBe(false);
  const [payment] = (await kim.call(billing.listOwnPayments)).items;
  const [{ text }] = await readPdf((await kim.send(billing.downloadReceipt, payment)).rawPayload);
  for (const part of ['Receipt 1', 'Kim', 'Annual', '€99.00', '3 March 2026'])
    expect(text).toContain(part);
  expect(await (await org.person('Lee')).refusal(billing.downloadReceipt, payment)).toBe(
    'notFound',
  );

  const renewal = await pay(kim, item);
  const stateOf = ({ state, endsAt }) => `${state} ${endsAt.slice(0, 10)}`;
  expect(stateOf(await kim.call(billing.getOwnSubscription))).toBe('active 2027-03-03');
  const cancel = async (isCancelled) =>
    stateOf(await kim.call(billing.setSubscriptionCancelled, { isCancelled }));
  expect(await cancel(true)).toBe('cancelled 2026-03-03');
  expect([stripe.refunds, await isShutOut(kim)]).toEqual([[renewal.payment_intent], false]);
  expect(JSON.stringify(stripe.headers)).not.toMatch(/telemetry/);

  async function remindersAt(moment) {
    org.clock.set(moment);
    await announceEndings.run(org.ctx, undefined);
    const notices = org.ctx.db
      .selectFrom('notices')
      .select('params')
      .where('kind', '=', 'subscriptionEnding');
    return (await notices.orderBy('id').execute()).map(({ params }) => params.variant);
  }
  expect(await remindersAt('2026-02-20T00:00:00Z')).toEqual([]);
  const later = await org.signedIn(kim.id);
  await later.call(billing.setSubscriptionCancelled, { isCancelled: false });
  expect(await remindersAt('2026-02-21T00:00:00Z')).toEqual(['soon']);
  expect(await remindersAt('2026-03-03T08:59:59Z')).toEqual(['soon']);
  const last = await org.signedIn(kim.id);
  expect((await last.inbox())[0]).toBe(
    'Your subscription “Annual” ends on 3 March 2026. Renew it to keep it',
  );
  expect(await remindersAt('2026-03-03T09:00:00Z')).toEqual(['soon', 'ended']);
  expect(await isShutOut(last)).toBe(true);
  expect(stateOf(await last.call(billing.getOwnSubscription))).toBe('expired 2026-03-03');
});

test('with no Stripe, an administrator records invoices, and a refund brings a renewal forward', async () => {
  const org = await newOrganisation();
  const { admin } = org;
  const kim = await org.person('Kim');
  await org.set({ areSubscriptionsEnabled: true, isPaywallEnabled: true });
  const { id: planId } = await admin.call(billing.createSubscriptionPlan, annual);
  expect(await admin.refusal(billing.createSubscriptionPlan, { ...annual, sku: 'ANNUAL' })).toBe(
    'invalidInput sku skuTaken',
  );

  // Keys alone lead nowhere: the operator must also name Stripe's address.
  await admin.call(billing.saveStripeKeys, stripeKeys);
  expect((await kim.call(billing.listOfferedPlans)).obstacle).toBe('stripeNotSetUp');
  expect(await kim.refusal(billing.startCheckout, { planId })).toBe('stripeNotSetUp');
  const stored = await org.ctx.db.selectFrom('stripeAccount').selectAll().execute();
  expect(JSON.stringify([stored, await admin.call(billing.getStripeSetUp)])).not.toContain(
    'standin',
  );

  const invoice = { planId, personId: kim.id, invoiceNumber: 'A-1' };
  const first = await admin.call(billing.recordInvoicePayment, invoice);
  expect(await admin.refusal(billing.recordInvoicePayment, invoice)).toBe('invoiceRecorded');
  const second = await admin.call(billing.recordInvoicePayment, {
    ...invoice,
    invoiceNumber: 'A-2',
  });
  expect([second.startsAt, second.receiptNumber]).toEqual([first.endsAt, 2]);

  org.clock.set('2025-03-03T10:00:00Z');
  await admin.call(billing.refundPayment, first);
  expect(await admin.refusal(billing.refundPayment, first)).toBe('notRefundable');
  expect((await kim.call(billing.getOwnSubscription)).endsAt).toBe('2026-03-03T10:00:00.000Z');
  expect(await isShutOut(kim)).toBe(false);
  await admin.call(billing.refundPayment, second);
  expect(await isShutOut(kim)).toBe(true);

  await org.set({ memberPay: false });
  expect(await kim.refusal(billing.startCheckout, { planId })).toBe('membersDoNotPay');
});

test('a refusal by Stripe is told plainly, and changes nothing', async () => {
  const { org, plan, kim, pay } = await newShop();
  await pay(kim, { planId: plan.id });
  await org.admin.call(billing.saveStripeKeys, { ...stripeKeys, secretKey: 'sk_test_wrong' });
  expect((await kim.send(billing.startCheckout, { planId: plan.id })).json().detail).toBe(
    'Stripe did not take the request: the organisation’s key was refused.',
  );
  const { items } = await org.admin.call(billing.listPayments, { q: 'kim' });
  expect(await org.admin.refusal(billing.refundPayment, items[0])).toBe('stripeFailed');
  await runWith(org.app, {});
  expect(await org.admin.refusal(billing.refundPayment, items[0])).toBe('stripeNotSetUp');
  expect((await kim.call(billing.listOwnPayments)).items).toEqual(items);
});
