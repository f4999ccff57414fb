import { Webhook } from 'standardwebhooks';
import { expect, test, vi } from 'vitest';
import { createAccessRole } from '#contract/access-roles.ts';
import { assignCard } from '#contract/assignments.ts';
import { listAuditEntries } from '#contract/audit.ts';
import { completeCard } from '#contract/learning.ts';
import { setPersonRoles } from '#contract/people.ts';
import * as contract from '#contract/webhooks.ts';
import { fromNow } from '#platform/clock.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { apply, move, postProject } from '#testing/projects.ts';
import { logAfter, startReceiver } from '#testing/receiver.ts';
import { runWith } from '#testing/settings.ts';
import { pruneDeliveriesJob } from './deliver.ts';
import { standardWebhooks } from './standard-webhooks.ts';

async function setUp(events) {
  const org = await newOrganisation();
  const receiver = await startReceiver(org);
  const fields = { name: 'HR', url: `${receiver.url}/hook?key=hidden`, events };
  return { org, receiver, webhook: await org.admin.call(contract.createWebhook, fields) };
}

/** The library compares the timestamp with the system's time. */
function verify({ clock }, secret, { body, headers }) {
  const now = vi.spyOn(Date, 'now').mockReturnValue(clock.now().getTime());
  try {
    return new Webhook(secret).verify(body, headers);
  } finally {
    now.mockRestore();
  }
}

async function moveTo(org, moment) {
  org.clock.set(new Date(moment).toISOString());
  org.admin = await org.signedIn(org.admin.id);
}

test('a completion arrives signed, and a replaced secret works for one more day', async () => {
  const { org, receiver, webhook } = await setUp(['learning.completed']);
  const eve = await org.person('Eve');
  const card = await org.card({ title: 'Sécurité 安全' });
  await eve.call(completeCard, card);

  const [delivery] = await logAfter(org, webhook, 1);
  expect(delivery).toMatchObject({ state: 'delivered', attempts: [{ status: 200 }] });
  const [request] = receiver.requests;
  expect(request.headers['webhook-id']).toBe(delivery.messageId);
  expect(verify(org, webhook.secret, request)).toMatchObject({
    type: 'learning.completed',
    timestamp: '2025-03-03T09:00:00.000Z',
    data: {
      items: [{ person: { email: 'eve@example.com' }, card: { title: 'Sécurité 安全' } }],
    },
  });
  expect(JSON.parse((await org.admin.call(contract.getDelivery, delivery)).body)).toEqual(
    request.json,
  );

  const { secret } = await org.admin.call(contract.rotateWebhookSecret, webhook);
  await org.admin.call(contract.replayDelivery, delivery);
  await logAfter(org, webhook, 2);
  expect(receiver.requests[1].headers['webhook-id']).toBe(delivery.messageId);
  for (const key of [secret, webhook.secret])
    expect(verify(org, key, receiver.requests[1])).toEqual(request.json);

  await moveTo(org, fromNow(org.clock, 25, 'hours'));
  await org.admin.call(contract.pingDestination, webhook);
  await logAfter(org, webhook, 3);
  expect(verify(org, secret, receiver.requests[2]).type).toBe('ping');
  expect(() => verify(org, webhook.secret, receiver.requests[2])).toThrow(/signature/);

  const stored = await org.ctx.db.selectFrom('destinations').selectAll().executeTakeFirstOrThrow();
  const listed = await org.admin.call(contract.listWebhooks);
  expect(JSON.stringify([stored, listed])).not.toContain(secret.slice(6));
  expect(JSON.stringify(await org.admin.call(listAuditEntries))).not.toContain('hidden');
  const inSample = { ...org.ctx, org: { ...org.ctx.org, isSample: true } };
  await expect(
    standardWebhooks.send(inSample, stored, { ...delivery, subjectIds: [] }),
  ).rejects.toThrow(/sample/);
  expect(receiver.requests).toHaveLength(3);
});

test('a message is tried ten times over three days, and then its webhook stops until it is resumed', async () => {
  const { org, receiver, webhook } = await setUp(['person.changed']);
  receiver.answer = () => [302, 503][receiver.requests.length - 1] ?? 500;
  await org.person('Eve');

  let [delivery] = await logAfter(org, webhook, 1);
  expect(delivery).toMatchObject({ state: 'pending', dueAt: '2025-03-03T09:01:00.000Z' });
  for (let attempts = 2; attempts <= 10; attempts++) {
    await moveTo(org, delivery.dueAt);
    [delivery] = await logAfter(org, webhook, attempts);
  }
  expect(delivery.state).toBe('failed');
  expect(delivery.attempts.at(-1).at).toBe('2025-03-06T12:36:00.000Z');
  expect(receiver.requests.map(({ path }) => path)).toEqual(Array(10).fill('/hook?key=hidden'));
  expect(new Set(receiver.requests.map(({ headers }) => headers['webhook-id'])).size).toBe(1);
  expect(await org.admin.inbox()).toEqual([expect.stringContaining('three days')]);
  expect(await org.admin.refusal(contract.replayDelivery, delivery)).toBe('destinationStopped');

  await org.person('Bo');
  expect(await org.admin.call(contract.getDestination, webhook)).toMatchObject({
    state: 'failing',
    pending: 1,
    failed: 1,
  });
  receiver.answer = () => 204;
  await org.admin.call(contract.setDestinationState, { id: webhook.id, state: 'active' });
  expect(await org.admin.call(contract.replayFailedDeliveries, webhook)).toEqual({ count: 1 });
  expect((await logAfter(org, webhook, 12)).map(({ state }) => state)).toEqual([
    'delivered',
    'delivered',
  ]);

  await moveTo(org, fromNow(org.clock, 28, 'days'));
  await pruneDeliveriesJob.run(org.ctx, undefined);
  expect((await org.admin.call(contract.listDeliveries, { id: webhook.id })).total).toBe(1);
});

test('an import makes a message for each hundred people and one job, and 410 stops the rest', async () => {
  const { org, receiver, webhook } = await setUp(['person.changed', 'person.left']);
  receiver.answer = () => 410;
  const sendJob = vi.spyOn(org.ctx.services, 'sendJob');
  const rows = Array.from({ length: 250 }, (_, index) => `E${index},Person ${index}`);
  await org.importPeople(['Employee id,Name', ...rows].join('\n'));
  const jobs = sendJob.mock.calls.filter(([, name]) => name === 'integrations.deliver');
  sendJob.mockRestore();
  expect(jobs).toHaveLength(1);

  const log = await logAfter(org, webhook, 1);
  expect(log.map(({ event, itemCount }) => `${event} ${itemCount}`)).toEqual([
    'person.changed 100',
    'person.changed 100',
    'person.changed 50',
  ]);
  expect((await org.admin.call(contract.getDestination, webhook)).state).toBe('gone');
  expect(await org.admin.inbox()).toEqual([expect.stringContaining('no longer exists')]);

  await org.admin.call(contract.deleteWebhook, webhook);
  await org.person('Eve');
  expect(await org.ctx.db.selectFrom('deliveries').select('id').execute()).toEqual([]);
});

test('bad settings are refused, and a private address is not called', async () => {
  const { org, receiver, webhook } = await setUp(['card.changed']);
  const refusalOf = (change) =>
    org.admin.refusal(contract.updateWebhook, { ...webhook, ...change });
  expect(await refusalOf({ url: 'ftp://example.com' })).toBe('invalidInput url url');
  expect(await refusalOf({ url: 'https://me:pw@example.com' })).toBe('invalidInput url url');
  expect(await refusalOf({ events: [] })).toBe('invalidInput events required');
  expect(await refusalOf({ name: 'Portal' })).toBe('not refused');
  expect(await refusalOf({ name: 'Stale' })).toBe('editConflict');

  await runWith(org.app, {});
  await org.card();
  const [{ attempts }] = await logAfter(org, webhook, 1);
  expect(attempts).toMatchObject([
    { status: null, failure: { code: expect.stringMatching(/^outgoing/) } },
  ]);
  expect(receiver.requests).toEqual([]);
});

test('assignments and confirmed places are sent, and the places only where the marketplace’s admins say', async () => {
  const events = ['assignment.received', 'application.confirmed'];
  const { org, receiver, webhook } = await setUp(events);
  const eve = await org.person('Eve');
  const card = await org.card();
  await org.admin.call(assignCard, { cardId: card.id, personIds: [eve.id], priority: 'mandatory' });
  const project = await postProject(org.admin);
  const sent = await apply(eve, project);
  await move(org.admin, sent, 'approved');
  await move(eve, sent, 'confirmed');

  const log = await logAfter(org, webhook, 2);
  const person = { email: 'eve@example.com' };
  expect(
    Object.fromEntries(receiver.requests.map(({ json }) => [json.type, json.data.items])),
  ).toMatchObject({
    'assignment.received': [{ person, card: { id: card.id }, priority: 'mandatory' }],
    'application.confirmed': [{ person, opportunity: { title: project.title } }],
  });

  const role = { name: 'Integrator', permissions: ['MANAGE_INTEGRATIONS'] };
  const { key } = await org.admin.call(createAccessRole, role);
  await org.admin.call(setPersonRoles, { id: eve.id, roles: [key], version: 1 });
  const integrator = await org.signedIn(eve.id);
  for (const [endpoint, input] of [
    [contract.createWebhook, webhook],
    [contract.updateWebhook, { ...webhook, events: ['card.changed'] }],
    [contract.getDelivery, log.find(({ event }) => event === 'application.confirmed')],
  ])
    expect(await integrator.refusal(endpoint, input)).toBe('applicationsArePrivate');
});
