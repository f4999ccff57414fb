import { getStripeSetUp, saveStripeKeys } from '#contract/billing.ts';
import { signIn } from '#contract/identity.ts';
import { personaEmail, samplePassword } from '../src/server/sample/accounts.ts';
import { signedEvent, startStripe, stripeKeys } from '../src/server/testing/stripe.ts';
import { withSettings } from './support/admin.ts';
import {
  api,
  button,
  expect,
  expectAccessible,
  heading,
  link,
  pick,
  test,
} from './support/test.ts';

const paidTitle = 'Masterclass: chairing a difficult meeting';
const paidText = 'Read the decision aloud';

test('a member pays through the paywall, and an administrator can always take it down', async ({
  newServer,
  newVisitor,
}) => {
  let paid;
  const stripe = await startStripe(async (session) => void (paid = session));
  const server = await newServer('sample', { STRIPE_API_URL: stripe.url });
  async function as(persona) {
    const page = await newVisitor(server);
    await api(page, signIn, { email: personaEmail(persona), password: samplePassword });
    return page;
  }
  const [admin, learner, recruiter] = [
    await as('admin'),
    await as('learner'),
    await as('recruiter'),
  ];
  await api(admin, saveStripeKeys, stripeKeys);
  const { webhookUrl } = await api(admin, getStripeSetUp);

  async function pay(page, price) {
    await button(page, `Pay ${price}`).last().click();
    await button(page, 'Pay now').click();
    // Coming back from Stripe opens nothing by itself.
    await expect(page.getByRole('dialog', { name: 'Confirming your payment' })).toBeVisible();
    const event = signedEvent('checkout.session.completed', paid, new Date());
    expect((await fetch(webhookUrl, { method: 'POST', ...event })).status).toBe(204);
  }

  await withSettings(admin, { isPaywallEnabled: true }, async () => {
    await learner.goto('/content');
    const dialog = learner.getByRole('dialog', { name: 'Choose a plan' });
    await expect(dialog.getByText('£149.00', { exact: true })).toBeVisible();
    await expect(learner).toHaveURL(/\/me\/overview\?next=%2Fcontent$/);
    await expectAccessible(learner);
    await pay(learner, '£49.00');
    await expect(heading(learner, 'Library')).toBeVisible();

    await recruiter.goto('/subscription-plans/all-access');
    await expect(button(recruiter.getByRole('dialog'), 'Pay £149.00')).toBeVisible();
    await pay(recruiter, '£149.00');
    const success = recruiter.getByRole('dialog', { name: 'Payment received' });
    await expect(link(success, 'Get the receipt')).toBeVisible();
    await recruiter.goto('/me/my-subscription');
    await button(recruiter, 'Cancel subscription').click();
    await button(recruiter.getByRole('dialog'), 'Cancel subscription').click();
    await expect(button(recruiter, 'Keep subscription')).toBeVisible();

    await admin.goto('/admin/people');
    await link(admin.getByRole('dialog'), 'Paywall settings').click();
    await admin.getByRole('switch', { name: /^Paywall/ }).uncheck();
    await button(admin, 'Save changes').click();
    await expect(link(admin, 'People')).toBeVisible();
  });
  stripe.stop();
});

test('coins and invoices buy paid content, and a refund closes it', async ({ as }) => {
  const [learner, admin] = [await as('learner'), await as('admin')];
  await learner.goto('/me/skill-coins');
  await expect(learner.getByText('140 skill coins')).toBeVisible();
  await link(learner, paidTitle).click();
  await expect(learner.getByText('costs £29.00 or 120 skill coins')).toBeVisible();
  await expect(learner.getByText(paidText)).toHaveCount(0);
  await button(learner, 'Spend 120 coins').click();
  await button(learner.getByRole('dialog'), 'Spend 120 coins').click();
  await expect(learner.getByText(paidText)).toBeVisible();

  await admin.goto('/admin/skill-coins');
  await button(admin.getByRole('row', { name: paidTitle }), 'Refund').click();
  await button(admin.getByRole('dialog'), 'Refund').click();
  await expect(admin.getByRole('dialog')).toHaveCount(0);
  await button(admin, 'Grant coins').click();
  await pick(admin, 'People', 'Maya Okafor');
  await admin.getByLabel('Coins for each person').fill('25');
  await admin.getByLabel('Reason').fill('For the <b>talk</b>');
  await button(admin, 'Grant').click();
  await expect(admin.getByRole('row', { name: 'For the <b>talk</b>' })).toContainText('165');

  await admin.goto(`${learner.url()}/edit`);
  await admin.getByLabel('In money').fill('');
  await admin.getByLabel('In money').pressSequentially('19.05');
  await admin.getByRole('button', { name: /^Publish/ }).click();
  await admin
    .getByRole('dialog')
    .getByRole('button', { name: /^Publish/ })
    .click();
  await expect(admin.getByText('because you look after it')).toBeVisible();
  await learner.reload();
  await expect(learner.getByText('costs £19.05 or 120 skill coins')).toBeVisible();

  await admin.goto('/admin/billing/payments');
  await button(admin, 'Record a payment').click();
  await pick(admin, 'Person', 'Maya Okafor');
  await pick(admin, 'Plan or content', paidTitle);
  await admin.getByLabel('Invoice number').fill('FE-2042');
  await button(admin, 'Record payment').click();
  await expect(admin.getByRole('row', { name: 'Invoice FE-2042' })).toContainText('£19.05');
  await learner.reload();
  await expect(learner.getByText(paidText)).toBeVisible();
});
