import { beforeEach, expect, test } from 'vitest';
import {
  assignCard,
  listAssignablePeople,
  listMyAssignments,
  listTeamAssignments,
  previewAssignment,
  withdrawAssignment,
} from '#contract/assignments.ts';
import { completeCard, startCard } from '#contract/learning.ts';
import { newOrganisation } from '#testing/organisation.ts';

let org, cardId, head, lead, sydney, newYork, outsider;
beforeEach(async () => {
  org = await newOrganisation();
  await org.importPeople(
    'id,name,manager,time zone,status\n1,Head,,,\n2,Lead,1,,\n3,Sydney,2,Australia/Sydney,\n4,York,2,America/New_York,\n5,Outsider,,,\n6,Gone,2,,left\n',
  );
  [head, lead, sydney, newYork, outsider] = await Promise.all(
    ['1', '2', '3', '4', '5'].map((id) => org.employee(id)),
  );
  cardId = (await org.card()).id;
});

const mine = async (person) => (await person.call(listMyAssignments)).items;
const team = async (manager, input) =>
  Object.fromEntries(
    (await manager.call(listTeamAssignments, input)).items.map(({ person, state }) => [
      person.name,
      state,
    ]),
  );

test('a learner finds what their manager assigns, and the manager sees it completed', async () => {
  expect(
    await lead.call(assignCard, {
      cardId,
      reports: 'direct',
      dueDate: '2025-03-09',
      message: 'Please',
    }),
  ).toMatchObject({ assigned: 2 });
  expect(await mine(sydney)).toMatchObject([
    {
      card: { id: cardId },
      due: { day: '2025-03-09' },
      reasons: [{ assignedBy: { name: 'Lead' }, message: 'Please' }],
    },
  ]);

  await newYork.call(startCard, { id: cardId });
  await sydney.call(completeCard, { id: cardId });
  expect(await mine(sydney)).toEqual([]);
  expect(await team(lead)).toEqual({ Sydney: 'completed', York: 'in_progress' });
  expect((await lead.call(listTeamAssignments, { q: 'york' })).counts).toEqual({
    overdue: 0,
    not_started: 0,
    in_progress: 1,
    completed: 0,
    missed: 0,
    excused: 0,
    exempt: 0,
  });
});

test('a manager reaches and sees only the people under them', async () => {
  expect(await lead.refusal(assignCard, { cardId, personIds: [sydney.id, outsider.id] })).toBe(
    'notYourReports',
  );
  expect(await lead.refusal(listTeamAssignments, { people: 'everyone' })).toBe('forbidden');
  expect((await head.call(listAssignablePeople)).items.map(({ name }) => name)).toEqual([
    'Lead',
    'Sydney',
    'York',
  ]);

  await head.call(assignCard, { cardId, reports: 'all' });
  await org.admin.call(assignCard, { cardId, personIds: [outsider.id] });
  expect(Object.keys(await team(head, { sort: 'name' }))).toEqual(['Lead', 'Sydney', 'York']);
  expect(Object.keys(await team(head, { people: 'direct' }))).toEqual(['Lead']);

  await org.importPeople('id,manager\n3,5\n');
  expect([Object.keys(await team(lead)), Object.keys(await team(outsider))]).toEqual([
    ['York'],
    ['Sydney'],
  ]);
});

test('a due date ends at 23:59:59 in each assignee’s zone, across a clock change', async () => {
  await lead.call(assignCard, { cardId, reports: 'direct', dueDate: '2025-03-09' });
  org.clock.set('2025-03-10T03:59:59.500Z');
  expect(await team(lead)).toEqual({ Sydney: 'overdue', York: 'not_started' });
  org.clock.set('2025-03-10T04:00:00Z');
  expect(await mine(newYork)).toMatchObject([
    { state: 'overdue', due: { timeZone: 'America/New_York' } },
  ]);
});

test('overlapping assignments are one obligation with every reason and the earliest date, until withdrawn', async () => {
  const personIds = [sydney.id];
  await head.call(assignCard, { cardId, personIds, dueDate: '2025-03-20' });
  await lead.call(assignCard, { cardId, personIds, dueDate: '2025-03-10' });
  expect(await org.admin.call(assignCard, { cardId, personIds })).toMatchObject({
    assigned: 0,
    alreadyAssigned: 1,
  });
  const [{ id }] = await mine(sydney);
  expect(await mine(sydney)).toMatchObject([{ due: { day: '2025-03-10' }, reasons: [{}, {}, {}] }]);

  await lead.call(withdrawAssignment, { id });
  expect(await mine(sydney)).toMatchObject([{ due: { day: '2025-03-20' }, reasons: [{}, {}] }]);
  expect(await lead.refusal(withdrawAssignment, { id })).toBe('forbidden');
  await org.admin.call(withdrawAssignment, { id });
  expect([await mine(sydney), await team(lead)]).toEqual([[], {}]);
});

test('someone who has completed the card is credited, once', async () => {
  await sydney.call(completeCard, { id: cardId });
  const audience = { cardId, reports: 'direct' };
  expect(await lead.call(previewAssignment, audience)).toEqual({
    assigned: 1,
    alreadyAssigned: 0,
    alreadyCompleted: 1,
    passedOver: 0,
    cannotOpen: 0,
    mails: 0,
    people: [],
  });
  await lead.call(assignCard, audience);
  await lead.call(assignCard, audience);
  expect((await lead.call(listTeamAssignments)).counts).toMatchObject({
    completed: 1,
    not_started: 1,
  });
});

test('assigning and completing at the same moment leave nothing open', async () => {
  for (let round = 0; round < 15; round += 1) {
    const { id } = await org.card();
    await Promise.all([
      lead.call(assignCard, { cardId: id, personIds: [sydney.id] }),
      sydney.call(completeCard, { id }),
    ]);
  }
  expect((await lead.call(listTeamAssignments)).counts).toMatchObject({
    completed: 15,
    in_progress: 0,
  });
});

test('a past date, a draft and an empty audience are refused', async () => {
  expect(await lead.refusal(assignCard, { cardId, reports: 'all', dueDate: '2025-03-02' })).toBe(
    'invalidInput dueDate dateInPast',
  );
  expect(
    await org.admin.refusal(assignCard, {
      cardId: (await org.card({ status: 'draft' })).id,
      personIds: [lead.id],
    }),
  ).toBe('cardNotPublished');
  expect(await lead.refusal(assignCard, { cardId })).toBe('nobodyToAssign');
});
