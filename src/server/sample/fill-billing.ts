import * as authoring from '#contract/authoring.ts';
import * as billing from '#modules/billing/api.ts';
import { createCard } from '#modules/content/api.ts';
import { updateSettings } from '#modules/org/api.ts';
import { asPerson, type Context } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import { paidCards, plans } from './billing.ts';
import { daysAgo, type Sample } from './sample.ts';

/** Plans, coins and paid cards, with the paywall down. It comes last, so that the completions before it earn nothing. */
export async function fillBilling(now: Context, { people }: Sample): Promise<void> {
  const personas = people.filter(({ persona }) => persona);
  const idOf = (name: string) => found(personas.find(({ persona }) => persona === name)).id;
  const admin = (days: number) =>
    daysAgo({ ...asPerson(now, idOf('admin')), isSilent: true }, days);

  await updateSettings(daysAgo(now, 70), [
    { key: 'areSubscriptionsEnabled', value: true },
    { key: 'isWalletEnabled', value: true },
    { key: 'coinsPerCompletion', value: 10 },
  ]);
  const planIds = [];
  for (const plan of plans) planIds.push((await billing.createPlan(admin(70), plan)).id);
  const cardIds = [];
  for (const card of paidCards)
    cardIds.push(await createCard(admin(70), authoring.createCard.input.parse(card)));

  await billing.grantCoins(admin(45), {
    personIds: personas.map(({ id }) => id),
    groupIds: [],
    coins: 200,
    isWithdrawal: false,
    reason: 'Learning allowance for the year',
  });
  await billing.recordInvoicePayment(admin(40), {
    personId: idOf('manager'),
    planId: planIds.at(-1),
    invoiceNumber: 'FE-2041',
  });
  const learner = daysAgo({ ...now, actor: { id: idOf('learner'), permissions: [] } }, 12);
  await billing.buyWithCoins(learner, { id: found(cardIds[0]), coins: 60 });
}
