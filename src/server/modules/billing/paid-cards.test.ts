import { expect, test } from 'vitest';
import { assignCard } from '#contract/assignments.ts';
import { createCard, updateCard } from '#contract/authoring.ts';
import * as billing from '#contract/billing.ts';
import { getCard } from '#contract/content.ts';
import { completeCard } from '#contract/learning.ts';
import { createLesson } from '#contract/outlines.ts';
import { startQuizAttempt } from '#contract/quizzes.ts';
import { search } from '#contract/search.ts';
import { fileUrl } from '#rules/media.ts';
import { annual, newShop, priced } from '#testing/billing.ts';
import { nextVersion, outlineWith, publish } from '#testing/outlines.ts';
import { samplePdf } from '#testing/sample-files.ts';

const read = (reader, { id }) => reader.call(getCard, { id: String(id) });

test('a paid card of any type is closed until it is paid for, and again after a refund', async () => {
  const { org, kim, stripe, pay } = await newShop();
  const paid = (fields) => org.card({ ...fields, ...priced(10) });
  const article = await paid({ title: 'Secrets', body: 'The word is quince.' });
  const pdf = await org.admin.uploadFile(samplePdf('Notes'), 'notes.pdf');
  const file = await paid({ cardType: 'file', attachment: { fileId: pdf.id } });
  const questions = [{ type: 'true_false', text: 'Sure?', isTrue: true }];
  const quiz = await paid({ cardType: 'quiz', quiz: { questions } });
  const course = await paid({ cardType: 'course', status: 'draft' });
  const lesson = await org.admin.call(createLesson, {
    id: course.id,
    cardType: 'article',
    title: 'One',
  });
  await publish(org.admin, lesson, { body: 'The lesson.', status: 'draft' });
  await publish(org.admin, course, outlineWith([[lesson]]));

  const reach = async () => [
    (await read(kim, article)).body,
    await kim.refusal(completeCard, article),
    (await org.app.server.inject({ url: fileUrl(pdf.id), headers: kim.headers() })).statusCode,
    await kim.refusal(startQuizAttempt, quiz),
    await kim.refusal(completeCard, lesson),
  ];
  expect(await reach()).toEqual(['', 'paymentRequired', 404, 'paymentRequired', 'stepBehindGate']);
  expect(await kim.refusal(getCard, { id: String(lesson.id) })).toBe('stepBehindGate');
  expect((await kim.call(search, { q: 'quince' })).total).toBe(0);
  expect(JSON.stringify(await kim.call(search, { q: 'secrets' }))).not.toContain('quince');
  expect(await kim.call(billing.getCardOffer, article)).toMatchObject({
    openBy: null,
    money: { amount: 2500, currency: 'EUR' },
    actions: ['checkOut'],
  });

  for (const { id } of [article, file, quiz, course]) await pay(kim, { cardId: id });
  const ok = 'not refused';
  expect(await reach()).toEqual([expect.stringContaining('quince'), ok, 200, ok, ok]);
  expect(await kim.refusal(billing.startCheckout, { cardId: article.id })).toBe('alreadyOpen');
  const invoice = { cardId: article.id, personId: kim.id, invoiceNumber: '1' };
  expect(await org.admin.refusal(billing.recordInvoicePayment, invoice)).toBe('alreadyBought');
  expect((await org.admin.call(billing.listBillableCards)).total).toBe(4);

  for (const payment of (await kim.call(billing.listOwnPayments)).items)
    await org.admin.call(billing.refundPayment, payment);
  expect(stripe.refunds).toHaveLength(4);
  expect(await reach()).toEqual(['', 'paymentRequired', 404, 'paymentRequired', 'paymentRequired']);
  expect((await read(kim, lesson)).body).toBe('');
});

test('a plan or an assignment can open a paid card, and only billing managers set prices or give it away', async () => {
  const { org, kim, plan, pay } = await newShop();
  const card = await org.card(priced(10));
  const openBy = async (person) => (await person.call(billing.getCardOffer, card)).openBy;

  await pay(kim, { planId: plan.id });
  expect(await openBy(kim)).toBeNull();
  const lee = await org.person('Lee');
  const full = { ...annual, sku: 'full', includesPaidContent: true };
  await pay(lee, { planId: (await org.admin.call(billing.createSubscriptionPlan, full)).id });
  expect([await openBy(lee), await openBy(org.admin)]).toEqual(['subscription', 'editing']);

  await org.importPeople('id,name,manager_id\n1,Boss,\n2,Report,1');
  const [boss, report] = [await org.employee('1'), await org.employee('2')];
  const assignment = { cardId: card.id, personIds: [report.id] };
  expect(await boss.refusal(assignCard, assignment)).toBe('paidCardNotAssignable');
  await org.admin.call(assignCard, assignment);
  await report.call(completeCard, card);
  expect([await openBy(report), await openBy(boss)]).toEqual(['assignment', null]);

  const fields = { cardType: 'article', title: 'Mine', body: 'Text.', status: 'published' };
  expect(await kim.refusal(createCard, { ...fields, ...priced(5) })).toBe('priceNotYours');
  const own = await kim.call(createCard, fields);
  await publish(org.admin, own, priced(5));
  expect((await publish(kim, own, { title: 'Still mine' })).isPaid).toBe(true);
  expect(await kim.refusal(updateCard, await nextVersion(kim, own, { pricing: {} }))).toBe(
    'priceNotYours',
  );

  await org.set({ arePublicCardsAllowed: true });
  const refusalOf = (changes) => org.admin.refusal(createCard, { ...fields, ...changes });
  expect(await refusalOf({ pricing: { plan: 'paid' } })).toBe('invalidInput pricing noPrice');
  expect(await refusalOf(priced(5, 0))).toBe('invalidInput pricing noPrice');
  expect(await refusalOf(priced(5, 9.5))).toMatch(/^invalidInput pricing.prices.0.amount/);
  expect(await refusalOf({ ...priced(5), audience: 'public' })).toBe(
    'invalidInput audience publicNotPaid',
  );
  const free = await org.card({ pricing: { ...priced(5).pricing, plan: 'free' } });
  expect(await lee.refusal(billing.startCheckout, { cardId: free.id })).toBe('notForSale');
});
