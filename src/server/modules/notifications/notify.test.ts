import { beforeEach, describe, expect, test } from 'vitest';
import { assignCard, listTeamAssignments, withdrawAssignment } from '#contract/assignments.ts';
import { urlOf } from '#contract/endpoint.ts';
import { completeCard } from '#contract/learning.ts';
import * as contract from '#contract/notifications.ts';
import { updatePreferences } from '#contract/people.ts';
import { updateSettings } from '#modules/org/api.ts';
import { transaction } from '#platform/context.ts';
import { serverEnglish } from '#platform/translate.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { english } from '#web/locales/en/index.ts';
import { gatherDigests } from './digests.ts';
import { registeredKinds } from './kinds.ts';
import { notify } from './notify.ts';
import { removeOld } from './remove-old.ts';
import { sendMailJob } from './send-mail.ts';
import { unsubscribeToken } from './unsubscribe.ts';

let org, bo, kind;
beforeEach(async () => {
  org = await newOrganisation();
  bo = await org.person('Bo');
  kind = registeredKinds(org.ctx).find(({ key }) => key === 'assignmentReceived');
});

const tell = (title, to = [bo.id], ctx = org.ctx) =>
  transaction(ctx, (trx) =>
    notify(trx, kind, { key: title, to, params: { name: 'Al', title }, path: '/there' }),
  );
const choose = (mail, isInInbox = true) =>
  bo.call(contract.setNotificationPreferences, { items: [{ kind: kind.key, isInInbox, mail }] });
const subjects = async () =>
  (await org.admin.call(contract.listOutbox)).items.map(({ subject }) => subject).toReversed();
const unseen = async () => (await bo.call(contract.getUnseenCount)).unseenNotificationsCount;

test('a notice reaches the inbox and the outbox once, and only if its cause commits', async () => {
  await tell('A');
  await tell('A');
  await expect(
    transaction(org.ctx, (ctx) =>
      tell('B', [bo.id], ctx).then(() => Promise.reject(new Error('undone'))),
    ),
  ).rejects.toThrow('undone');

  expect(await bo.call(contract.listNotifications)).toMatchObject({
    items: [{ message: 'Al assigned you “A”', path: '/there', unseen: true }],
    unseenNotificationsCount: 1,
  });
  expect(await subjects()).toEqual(['Al assigned you “A”']);
  expect((await org.admin.call(contract.listNotifications)).total).toBe(0);
});

test('only its person can mark a notification seen, and "all" spares what came later', async () => {
  for (const title of ['A', 'B', 'C']) await tell(title);
  const [, { id }] = (await bo.call(contract.listNotifications)).items;
  await org.admin.call(contract.markSeen, { id, andEarlier: true });
  expect(await unseen()).toBe(3);
  await bo.call(contract.markSeen, { id });
  expect(await unseen()).toBe(2);
  await bo.call(contract.markSeen, { id, andEarlier: true });
  expect((await bo.call(contract.listNotifications, { show: 'unseen' })).items).toMatchObject([
    { message: 'Al assigned you “C”' },
  ]);
});

test('the unseen count is streamed, for a notice to one person and for one to many', async () => {
  const response = await org.app.server.inject({
    url: urlOf(contract.getUnseenCount, {}),
    headers: { ...bo.headers(), accept: 'text/event-stream' },
    payloadAsStream: true,
  });
  const events = response.stream()[Symbol.asyncIterator]();
  const next = async () => JSON.parse(String((await events.next()).value).replace('data: ', ''));
  expect(await next()).toEqual({ unseenNotificationsCount: 0, isBulk: false });
  await tell('A');
  expect(await next()).toEqual({ unseenNotificationsCount: 1, isBulk: false });

  await org.importPeople(
    ['id,name', ...Array.from({ length: 150 }, (_, number) => `${number + 1},Person`)].join('\n'),
  );
  await tell('B', org.ctx.db.selectFrom('people').select('id'));
  expect(await next()).toEqual({ unseenNotificationsCount: 2, isBulk: true });
  await events.return();
});

test('inbox and mail are chosen apart, and a mandatory kind cannot be chosen away', async () => {
  await choose('off');
  await tell('A');
  await choose('immediate', false);
  await tell('B');
  expect([await bo.inbox(), await subjects()]).toEqual([
    ['Al assigned you “A”'],
    ['Al assigned you “B”'],
  ]);

  const refusalOf = (key) =>
    bo.refusal(contract.setNotificationPreferences, {
      items: [{ kind: key, isInInbox: true, mail: 'off' }],
    });
  expect([await refusalOf('groupAnnounced'), await refusalOf('nothing')]).toEqual([
    'noticeIsMandatory',
    'invalidInput items unknownItem',
  ]);
  expect(
    (await bo.call(contract.getNotificationPreferences)).items.map((item) => item.kind),
  ).not.toContain('assignmentCompleted');
});

describe('a digest', () => {
  const gatherAt = async (instant) => {
    org.clock.set(instant);
    await gatherDigests.run(org.ctx, undefined);
    return subjects();
  };

  test('comes once, at eight in the reader’s zone, without what they have seen', async () => {
    await bo.call(updatePreferences, { timeZone: 'America/Los_Angeles', language: 'en-US' });
    await choose('daily');
    await tell('Seen');
    await bo.call(contract.markSeen, { id: 1e9, andEarlier: true });
    await tell('A');
    await tell('B');

    expect(await gatherAt('2025-03-03T15:59:00Z')).toEqual([]);
    expect(await gatherAt('2025-03-03T16:00:00Z')).toEqual(['Your digest: 2 notifications']);
    await tell('C');
    expect(await gatherAt('2025-03-03T23:00:00Z')).toHaveLength(1);

    await sendMailJob.run(org.ctx, undefined);
    const [{ id }] = (await org.admin.call(contract.listOutbox)).items;
    const { text } = await org.admin.call(contract.readMail, { id });
    expect(text).toMatch(/“B”\nMar 3, 2025, 1:00\sAM.*“A”/s);
    expect(text).not.toContain('Seen');
  });

  test('for the week waits for Monday, and a missed run only delays it', async () => {
    await choose('weekly');
    await tell('A');
    expect(await gatherAt('2025-03-09T12:00:00Z')).toEqual([]);
    org.clock.set('2025-03-12T12:00:00Z');
    await gatherDigests.run(org.ctx, undefined);
    expect(await org.ctx.db.selectFrom('mails').select('isDigest').execute()).toEqual([
      { isDigest: true },
    ]);
  });
});

test('with no mail server the outbox can be read, but not used to act as the reader', async () => {
  await bo.call(updatePreferences, { language: 'ar' });
  await tell('A');
  await sendMailJob.run(org.ctx, undefined);
  const { items, hasMailServer } = await org.admin.call(contract.listOutbox, { q: 'bo' });
  expect([hasMailServer, items[0].state]).toEqual([false, 'kept']);

  const { html, text } = await org.admin.call(contract.readMail, { id: items[0].id });
  expect(html).toContain('<html lang="ar" dir="rtl">');
  expect(text).toMatch(/unsubscribe-emails\?token=$/);
  expect(
    await org.ctx.db
      .selectFrom('auditEntries')
      .select('personId')
      .where('action', '=', 'mail.read')
      .execute(),
  ).toEqual([{ personId: bo.id }]);
});

test('an unsubscribe link works only as it was made, and only for its own scope', async () => {
  const visitor = org.visitor();
  const token = await unsubscribeToken(org.ctx, bo.id, 'digest');
  const other = await newOrganisation();
  expect(
    await visitor.refusal(contract.unsubscribe, {
      token: token.replace(`${bo.id}~`, `${org.admin.id}~`),
    }),
  ).toBe('unsubscribeLinkInvalid');
  expect(await other.visitor().call(contract.checkUnsubscribeLink, { token })).toEqual({
    scope: null,
  });

  await visitor.call(contract.unsubscribe, { token });
  const { items } = await bo.call(contract.getNotificationPreferences);
  expect(Object.fromEntries(items.map((item) => [item.kind, item.mail]))).toMatchObject({
    groupPosted: 'off',
    assignmentReceived: 'immediate',
  });

  await visitor.call(contract.unsubscribe, { token, everything: true });
  await tell('A');
  expect([await subjects(), await unseen()]).toEqual([[], 1]);
});

test('assigning tells those for whom it is news, and completing tells whoever assigned', async () => {
  const [cy, di] = [await org.person('Cy'), await org.person('Di')];
  const { id: cardId, slug } = await org.card({ title: 'Knots' });
  await di.call(completeCard, { id: cardId });
  for (const dueDate of ['2025-04-30', '2025-04-30', '2025-05-31', null, '2025-03-31'])
    await org.admin.call(assignCard, { cardId, personIds: [bo.id, cy.id, di.id], dueDate });

  expect((await bo.call(contract.listNotifications)).items).toMatchObject([
    {
      message: 'Ada Admin assigned you “Knots”',
      detail: 'Due by the end of 31 March 2025, UTC time.',
      path: `/insights/${slug}`,
    },
    { detail: 'Due by the end of 30 April 2025, UTC time.' },
  ]);
  expect(await di.inbox()).toEqual([]);

  await bo.call(completeCard, { id: cardId });
  expect(await org.admin.inbox()).toEqual(['Bo completed “Knots”']);
  const [{ id }] = (await org.admin.call(listTeamAssignments, { people: 'everyone', q: 'cy' }))
    .items;
  await org.admin.call(withdrawAssignment, { id });
  expect(await cy.inbox()).toEqual(['Ada Admin withdrew your assignment “Knots”']);
});

test('mail is kept for 30 days, and notifications for 180', async () => {
  await tell('A');
  await sendMailJob.run(org.ctx, undefined);
  const countsAt = async (instant) => {
    org.clock.set(instant);
    await removeOld.run(org.ctx, undefined);
    const counts = [];
    for (const table of ['mails', 'notifications', 'notices'])
      counts.push((await org.ctx.db.selectFrom(table).select('id').execute()).length);
    return counts;
  };
  expect(await countsAt('2025-04-01T09:00:00Z')).toEqual([1, 1, 1]);
  expect(await countsAt('2025-04-03T09:00:00Z')).toEqual([0, 1, 1]);
  expect(await countsAt('2025-09-03T09:00:00Z')).toEqual([0, 0, 0]);
});

test('every kind has its texts', () => {
  const keys = registeredKinds(org.ctx).map(({ key }) => key);
  expect(Object.keys(serverEnglish.kinds).toSorted()).toEqual(keys.toSorted());
  // Only those that are offered among the preferences need a name there.
  const offered = registeredKinds(org.ctx).filter(({ isMailOnly }) => !isMailOnly);
  expect(Object.keys(english.notifications.kinds).toSorted()).toEqual(
    offered.map(({ key }) => key).toSorted(),
  );
});

test('the notifications of a feature are hidden while it is off', async () => {
  await tell('A');
  await updateSettings(org.ctx, [{ key: 'isAssigningEnabled', value: false }]);
  expect([await bo.inbox(), await unseen()]).toEqual([[], 0]);
  await updateSettings(org.ctx, [{ key: 'isAssigningEnabled', value: true }]);
  expect(await unseen()).toBe(1);
});

test('names and titles keep their own direction in a sentence that runs right to left', async () => {
  await tell('A');
  await bo.call(updatePreferences, { language: 'ar' });
  expect((await bo.inbox())[0]).toMatch(/\u2068Al\u2069 «\u2068A\u2069»/);
  await bo.call(updatePreferences, { language: null });
  expect(await bo.inbox()).toEqual(['Al assigned you “A”']);
});
