import { expect, test } from 'vitest';
import { completeCard, startCard } from '#contract/learning.ts';
import { correctCompletion, recordByHand, voidCompletion } from '#contract/records.ts';
import * as contract from '#contract/webhooks.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { logAfter, startReceiver } from '#testing/receiver.ts';

test('learning reaches the record store once, and a correction voids what it replaces', async () => {
  const org = await newOrganisation();
  const { admin } = org;
  const receiver = await startReceiver(org);
  const stored = new Map();
  receiver.answer = ({ json }) => {
    if (json.some(({ id }) => stored.has(id))) return 409;
    for (const statement of json) stored.set(statement.id, statement);
    return 200;
  };
  const withVerb = (name) =>
    [...stored.values()].filter(({ verb }) => verb.id === `http://adlnet.gov/expapi/verbs/${name}`);
  const standing = () =>
    withVerb('completed').filter(
      ({ id }) => !withVerb('voided').some((one) => one.object.id === id),
    );

  const fields = { url: `${receiver.url}/xapi/`, username: 'key', version: 0 };
  expect(await admin.refusal(contract.saveRecordStore, fields)).toBe(
    'invalidInput password required',
  );
  const store = await admin.call(contract.saveRecordStore, { ...fields, password: 'secret' });
  const eve = await org.person('Eve');
  await eve.call(completeCard, await org.card());
  expect((await admin.call(contract.listDeliveries, { id: store.id })).total).toBe(0);
  expect(await admin.refusal(contract.pingDestination, store)).toBe('recordStoreOff');

  await org.set({ isLrsEnabled: true });
  const card = await org.card({ title: 'Knots' });
  await eve.call(startCard, card);
  await eve.call(completeCard, card);
  await logAfter(org, store, 2);
  expect(receiver.requests[0]).toMatchObject({
    path: '/xapi/statements',
    headers: { authorization: `Basic ${btoa('key:secret')}`, 'x-experience-api-version': '1.0.3' },
  });
  expect(stored.size).toBe(2);
  const [first] = standing();
  expect(first).toMatchObject({
    id: expect.stringMatching(/^[\da-f]{8}-[\da-f]{4}-5[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/),
    actor: { name: 'Eve', account: { name: String(eve.id) } },
    object: { definition: { name: { und: 'Knots' } } },
    result: { completion: true },
    context: { registration: withVerb('attempted')[0].context.registration },
  });

  const { id } = await org.ctx.db
    .selectFrom('completions')
    .select('id')
    .where('cardId', '=', card.id)
    .executeTakeFirstOrThrow();
  await admin.call(correctCompletion, { id, version: 0, score: 33.3, reason: 'Marked again' });
  const log = await logAfter(org, store, 3);
  expect(standing()).toMatchObject([{ result: { score: { raw: 33.3, scaled: 0.333 } } }]);

  // The store lost one of the pair, so it refuses the list and must be given that one alone.
  const before = new Map(stored);
  stored.delete(standing()[0].id);
  for (const delivery of log) await admin.call(contract.replayDelivery, delivery);
  expect((await logAfter(org, store, 6)).map(({ state }) => state)).toEqual(
    Array(3).fill('delivered'),
  );
  expect(stored).toEqual(before);

  await admin.call(voidCompletion, { id, version: 1, reason: 'Wrong person' });
  await logAfter(org, store, 7);
  expect(standing()).toEqual([]);

  const moved = { ...store, url: 'https://lrs.example.com' };
  expect(await admin.refusal(contract.saveRecordStore, moved)).toBe(
    'invalidInput password required',
  );
  await admin.call(contract.saveRecordStore, { ...store, identifiesBy: 'email' });
  await admin.call(recordByHand, {
    personId: eve.id,
    title: 'First aid',
    completedOn: '2025-01-10',
    reason: 'Certificate seen',
  });
  await logAfter(org, store, 8);
  expect(standing()).toMatchObject([
    { actor: { mbox: 'mailto:eve@example.com' }, timestamp: expect.stringMatching(/^2025-01-10/) },
  ]);
});

test('a pathway is a course to the record store, and an article a lesson', async () => {
  const org = await newOrganisation();
  const receiver = await startReceiver(org);
  const fields = { url: receiver.url, username: 'key', password: 'secret', version: 0 };
  const store = await org.admin.call(contract.saveRecordStore, fields);
  await org.set({ isLrsEnabled: true });
  const article = await org.card();
  const outline = { sections: [{ items: [{ cardId: article.id }] }] };
  for (const card of [await org.card({ cardType: 'pathways', outline }), article])
    await org.admin.call(startCard, card);
  await logAfter(org, store, 2);
  expect(
    receiver.requests.map(({ json }) => json[0].object.definition.type.split('/').at(-1)),
  ).toEqual(['course', 'lesson']);
});
