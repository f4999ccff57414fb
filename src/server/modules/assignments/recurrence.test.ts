import { expect, test } from 'vitest';
import * as contract from '#contract/assignments.ts';
import { archiveCard, restoreCard } from '#contract/authoring.ts';
import { createGroup, joinGroup, leaveGroup } from '#contract/groups.ts';
import { getProgress } from '#contract/learning.ts';
import { createLesson } from '#contract/outlines.ts';
import { correctCompletion } from '#contract/records.ts';
import { recordCompletion } from '#modules/learning/api.ts';
import { updatePerson } from '#modules/people/api.ts';
import { complete, dutiesByName, goTo, settled } from '#testing/assignments.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { outlineWith, publish } from '#testing/outlines.ts';

const { assignCard, listMyAssignments, previewAssignment } = contract;
const yearly = { startDate: '2025-03-03', frequency: 'annually' };

test('a second cycle is a fresh attempt with a new certificate, and the old one is kept', async () => {
  const org = await newOrganisation();
  const [ann, early, idle] = [
    await org.person('Ann'),
    await org.person('Early'),
    await org.person('Idle'),
  ];
  const course = await org.card({
    cardType: 'course',
    status: 'draft',
    certificate: { validMonths: 12 },
  });
  const lesson = await org.admin.call(createLesson, {
    id: course.id,
    cardType: 'article',
    title: 'One',
    body: 'Text.',
  });
  await publish(org.admin, course, outlineWith([[lesson]]));
  await org.admin.call(assignCard, {
    cardId: course.id,
    personIds: [ann.id, early.id, idle.id],
    dueDate: '2025-03-31',
    recurrence: { ...yearly, renewalDays: 30 },
  });
  await complete(org, ann.id, lesson.id);
  await complete(org, ann.id, course.id);

  await goTo(org, '2026-02-01');
  await complete(org, early.id, course.id);
  await goTo(org, '2026-03-03');
  expect(await dutiesByName(org)).toEqual({
    Ann: ['1 completed 2025-03-31', '2 open 2026-03-31'],
    Early: ['1 completed 2025-03-31', '2 completed 2026-03-31'],
    Idle: ['1 missed 2025-03-31', '2 open 2026-03-31'],
  });
  const again = await org.signedIn(ann.id);
  expect((await again.call(getProgress, lesson)).state).toBe('not_started');
  expect((await again.call(listMyAssignments)).items).toMatchObject([
    {
      state: 'not_started',
      progress: { percent: 0 },
      reasons: [{ recurs: { cycle: 2, everyMonths: 12 } }],
    },
  ]);
  expect((await again.inbox()).filter((message) => message.includes('assigned'))).toHaveLength(2);

  await complete(org, ann.id, lesson.id);
  const certificates = org.ctx.db
    .selectFrom('certificates')
    .select('expiresOn')
    .where('personId', '=', ann.id);
  expect(await certificates.orderBy('id').execute()).toHaveLength(2);
  expect((await dutiesByName(org)).Ann).toEqual([
    '1 completed 2025-03-31',
    '2 completed 2026-03-31',
  ]);
});

test('a completion that is dated before the renewal window does not meet the cycle, even by a correction', async () => {
  const org = await newOrganisation();
  const [ann, bob] = [await org.person('Ann'), await org.person('Bob')];
  const { id: cardId } = await org.card();
  await org.admin.call(assignCard, {
    cardId,
    personIds: [ann.id, bob.id],
    dueDate: '2025-03-31',
    recurrence: { ...yearly, renewalDays: 10 },
  });
  await goTo(org, '2026-03-05');
  await complete(org, ann.id, cardId);
  const { id } = await org.ctx.db.selectFrom('completions').select('id').executeTakeFirst();
  const admin = await org.signedIn(org.admin.id);
  await admin.call(correctCompletion, {
    id,
    version: 0,
    completedOn: '2026-01-10',
    reason: 'Wrong day',
  });
  const earnedAt = new Date('2026-01-10T12:00:00Z');
  await recordCompletion(org.ctx, { personId: bob.id, cardId, source: 'self', earnedAt });

  const owing = ['1 missed 2025-03-31', '2 open 2026-03-31'];
  expect(await dutiesByName(org)).toEqual({ Ann: owing, Bob: owing });
  for (const { id: personId } of [ann, bob]) await complete(org, personId, cardId);
  const met = [owing[0], '2 completed 2026-03-31'];
  expect(await dutiesByName(org)).toEqual({ Ann: met, Bob: met });
});

test('someone inactive is assigned on return, someone who moved out is not, and a valid certificate credits a joiner', async () => {
  const org = await newOrganisation();
  const people = {};
  for (const name of ['Away', 'Moved', 'Certified', 'Expired'])
    people[name] = await org.person(name);
  const card = await org.card({ certificate: { validMonths: 3 } });
  const group = await org.admin.call(createGroup, { name: 'Depot', access: 'open' });
  const as = (name, endpoint) =>
    org.signedIn(people[name].id).then((client) => client.call(endpoint, group));
  for (const name of ['Away', 'Moved']) await as(name, joinGroup);
  await complete(org, people.Expired.id, card.id);
  const request = { cardId: card.id, groupIds: [group.id], dueDate: '2025-07-31' };
  const { id } = await org.admin.call(assignCard, {
    ...request,
    recurrence: { ...yearly, startDate: '2025-07-01' },
  });
  expect((await org.admin.call(contract.getAssignment, { id })).state).toBe('scheduled');

  await goTo(org, '2025-06-01');
  await complete(org, people.Certified.id, card.id);
  await updatePerson(org.ctx, people.Away.id, { status: 'on_leave' });
  await as('Moved', leaveGroup);
  await goTo(org, '2025-07-01');
  await goTo(org, '2025-08-20');
  await updatePerson(org.ctx, people.Away.id, { status: 'active' });
  for (const name of ['Certified', 'Expired']) await as(name, joinGroup);
  expect(await dutiesByName(org)).toEqual({
    'Ada Admin': ['1 open 2025-07-31'],
    Away: ['1 open 2025-09-19'],
    Certified: ['1 completed 2025-07-31'],
    Expired: ['1 open 2025-09-19'],
  });
  expect(await complete(org, people.Expired.id, card.id)).toBe(true);
});

test('a rolling cycle follows the last completion, and stays overdue until it is done', async () => {
  const org = await newOrganisation();
  const ann = await org.person('Ann');
  const card = await org.card();
  const recurrence = {
    ...yearly,
    frequency: 'months',
    everyMonths: 24,
    isRolling: true,
    renewalDays: 30,
  };
  await org.admin.call(assignCard, {
    cardId: card.id,
    personIds: [ann.id],
    dueDate: '2025-03-31',
    recurrence,
  });
  const dutiesOn = async (day) => (await goTo(org, day).then(() => dutiesByName(org))).Ann;

  await goTo(org, '2025-05-10');
  await complete(org, ann.id, card.id);
  expect(await dutiesOn('2027-04-09')).toEqual(['1 completed 2025-03-31']);
  expect(await dutiesOn('2027-04-10')).toEqual(['1 completed 2025-03-31', '2 open 2027-05-10']);
  expect(await dutiesOn('2031-01-01')).toEqual(['1 completed 2025-03-31', '2 open 2027-05-10']);
  await complete(org, ann.id, card.id);
  expect((await dutiesOn('2032-12-02')).at(-1)).toBe('3 open 2033-01-01');
});

test('a recurrence that could not work is refused', async () => {
  const org = await newOrganisation();
  const card = await org.card({ archiveOn: '2030-01-01' });
  const recurrence = { ...yearly, endDate: '2029-12-31' };
  const request = { cardId: card.id, personIds: [org.admin.id], dueDate: '2025-03-31', recurrence };
  const refusal = (changes, own = {}) =>
    org.admin.refusal(assignCard, {
      ...request,
      ...changes,
      recurrence: { ...recurrence, ...own },
    });

  for (const [changes, own, expected] of [
    [{}, { endDate: '2030-01-01' }, 'recurrence.endDate endNotBeforeArchival'],
    [{}, { endDate: null }, 'recurrence.endDate endNotBeforeArchival'],
    [{}, { endDate: '2025-03-03' }, 'recurrence.endDate endNotAfterStart'],
    [{}, { startDate: '2025-03-02' }, 'recurrence.startDate dateInPast'],
    [{}, { startDate: '2025-04-01' }, 'dueDate dueBeforeStart'],
    [{ dueDate: '2025-04-03' }, { frequency: 'monthly' }, 'dueDate dueInNextCycle'],
    [{ dueDate: null }, {}, 'dueDate required'],
    [{}, { frequency: 'months' }, 'recurrence.everyMonths required'],
    [{}, { frequency: 'monthly', renewalDays: 15 }, 'recurrence.renewalDays tooLarge'],
    [{}, { isRolling: true }, 'recurrence.renewalDays tooSmall'],
    [{ dueAfter: { from: 'hiring', days: 5 } }, {}, 'dueAfter oneKindOfDue'],
  ])
    expect(await refusal(changes, own)).toBe(`invalidInput ${expected}`);
  const poll = await org.card({
    cardType: 'poll',
    poll: { options: [{ text: 'A' }, { text: 'B' }] },
  });
  expect(await refusal({ cardId: poll.id })).toBe('cardCannotRecur');
  for (let count = 0; count < 20; count += 1) await org.admin.call(assignCard, request);
  expect(await refusal({})).toBe('tooManyRecurring');

  const dates = { startDate: '2026-01-31', frequency: 'monthly', count: 3 };
  const { cycles } = await org.admin.call(contract.previewSchedule, dates);
  expect(cycles.map(({ startDate }) => startDate)).toEqual([
    '2026-01-31',
    '2026-02-28',
    '2026-03-31',
  ]);
});

test('a group’s scope decides who gets it, each once, and its owner can assign only there', async () => {
  const org = await newOrganisation();
  await org.importPeople(
    'id,name,email,hire date\n1,Owner,o@example.com,2020-01-01\n2,Old,old@example.com,2020-01-01\n3,New,new@example.com,2025-02-20\n',
  );
  const [owner, old, newcomer] = await Promise.all(['1', '2', '3'].map((id) => org.employee(id)));
  const groups = [];
  for (const name of ['One', 'Two']) {
    groups.push(await owner.call(createGroup, { name, access: 'open' }));
    await old.call(joinGroup, groups.at(-1));
  }
  const groupIds = groups.map(({ id }) => id);
  const cards = { existing: await org.card(), future: await org.card(), both: await org.card() };
  const request = (groupScope) => ({
    cardId: cards[groupScope].id,
    groupIds,
    groupScope,
    priority: 'optional',
  });
  const owed = async (person) => {
    await settled(org);
    const { items } = await person.call(listMyAssignments);
    return Object.keys(cards).filter((scope) =>
      items.some(({ card }) => card.id === cards[scope].id),
    );
  };

  expect(await old.refusal(assignCard, request('both'))).toBe('forbidden');
  expect(await owner.refusal(assignCard, { ...request('both'), personIds: [old.id] })).toBe(
    'notYourReports',
  );
  expect(await owner.refusal(assignCard, { ...request('both'), priority: 'mandatory' })).toBe(
    'invalidInput priority mandatoryForGroup',
  );
  const other = await org.admin.call(createGroup, { name: 'Other', access: 'open' });
  expect(await owner.refusal(assignCard, { ...request('both'), groupIds: [other.id] })).toBe(
    'notYourGroup',
  );
  expect(
    await owner.call(previewAssignment, { ...request('both'), show: 'assigned' }),
  ).toMatchObject({
    assigned: 2,
    mails: 1,
    people: [{ name: 'Old' }, { name: 'Owner' }],
  });

  await owner.call(assignCard, request('existing'));
  await owner.call(assignCard, { ...request('future'), dueAfter: { from: 'joining', days: 10 } });
  const { id } = await owner.call(assignCard, {
    ...request('both'),
    dueAfter: { from: 'hiring', days: 30 },
  });
  await newcomer.call(joinGroup, groups[0]);
  expect([await owed(old), await owed(newcomer)]).toEqual([
    ['existing', 'both'],
    ['future', 'both'],
  ]);
  expect(await old.inbox()).toHaveLength(2);
  expect(await dutiesByName(org)).toMatchObject({ Old: ['1 open', '1 open 2025-04-02'] });
  expect((await newcomer.call(listMyAssignments)).items).toMatchObject([
    { due: { day: '2025-03-13' }, reasons: [{ groups: ['One'] }] },
    { due: { day: '2025-03-22' }, priority: 'optional' },
  ]);

  await org.admin.call(assignCard, { cardId: cards.both.id, personIds: [old.id] });
  expect((await old.call(listMyAssignments)).items[0]).toMatchObject({
    priority: 'mandatory',
    due: { day: '2025-04-02' },
  });
  await newcomer.call(leaveGroup, groups[0]);
  expect(await owed(newcomer)).toEqual([]);
  await org.admin.call(archiveCard, cards.existing);
  expect((await dutiesByName(org)).Old[0]).toBe('1 lapsed');
  await org.admin.call(restoreCard, cards.existing);
  expect(await owed(old)).toEqual(['existing', 'both']);

  expect((await owner.call(contract.listAssignees, { id })).total).toBe(2);
  expect(await old.refusal(contract.withdrawWholeAssignment, { id })).toBe('notFound');
  expect((await owner.call(contract.withdrawWholeAssignment, { id })).state).toBe('withdrawn');
  await newcomer.call(joinGroup, groups[0]);
  expect([await owed(old), await owed(newcomer)]).toEqual([['existing', 'both'], ['future']]);
});

test('a large assignment is sent in the background, and can be withdrawn meanwhile', async () => {
  const org = await newOrganisation();
  const rows = Array.from({ length: 1001 }, (_, index) => `${index + 2},P${index},1`);
  await org.importPeople(`id,name,manager\n1,Head,\n${rows.join('\n')}\n`);
  const head = await org.employee('1');
  const send = async () => head.call(assignCard, { cardId: (await org.card()).id, reports: 'all' });

  const kept = await send();
  expect(kept).toMatchObject({ isSending: true, assigned: 0 });
  const dropped = await send();
  await head.call(contract.withdrawWholeAssignment, dropped);
  await settled(org);
  expect(await head.call(contract.getAssignment, kept)).toMatchObject({
    state: 'sent',
    counts: { open: 1001 },
  });
  expect((await head.call(contract.getAssignment, dropped)).counts.open).toBe(0);
});
