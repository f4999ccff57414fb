import { beforeAll, beforeEach, expect, test } from 'vitest';
import { archiveCard, deleteCard } from '#contract/authoring.ts';
import * as classes from '#contract/classes.ts';
import { addToClass, listClassCandidates, removeFromClass } from '#contract/rosters.ts';
import { updatePerson } from '#modules/people/api.ts';
import { transaction } from '#platform/context.ts';
import { startOfTest } from '#testing/app.ts';
import { republish } from '#testing/cards.ts';
import { morningOf, newClass, newCourse, peopleCalled, travel } from '#testing/classes.ts';
import { canOverlap, untilItBlocks } from '#testing/locks.ts';
import { newOrganisation } from '#testing/organisation.ts';
import * as booking from './book-class.ts';

const { bookClass, leaveClass, listClasses, listMyClasses, getClass, updateClass } = classes;

let org, al, bo, cy, di, day;
let days = 9;
beforeAll(async () => {
  org = await newOrganisation();
  [al, bo, cy, di] = await peopleCalled(org, 'Al', 'Bo', 'Cy', 'Di');
});
// Each test has a day of its own, so that its classes clash with no other's.
beforeEach(() => {
  org.clock.set(startOfTest);
  day = `2025-03-${(days += 1)}`;
});

async function classOf(card, capacity, people = [], fields = {}) {
  const held = await newClass(org, card, { capacity, meetings: [morningOf(day)], ...fields });
  for (const person of people) await person.call(bookClass, { classId: held.classId });
  return held;
}
const setStatus = async ({ id }, status) => updatePerson(org.ctx, id, { status });
const acting = (ctx, { id }) => ({ ...ctx, actor: { id, permissions: [] } });
const soon = (read) => expect.poll(read, { timeout: 30_000 });

test('with one seat, A booked and B waiting, B gets it when A cancels as C books, and raising the capacity promotes', async () => {
  const held = await classOf(await newCourse(org, 'Knots'), 1, [al, bo]);
  const { classId } = held;
  await Promise.all([al.call(leaveClass, { classId }), cy.call(bookClass, { classId })]);
  expect(await held.roster()).toEqual(['Bo booked', 'Cy waiting 1']);
  expect((await bo.inbox())[0]).toBe('A seat came free in “Knots”, and it is yours');

  // Whoever comes back starts at the end, and asking twice keeps one's place.
  await di.call(bookClass, { classId });
  expect(await al.call(bookClass, { classId })).toMatchObject({ state: 'waiting', place: 3 });
  expect(await cy.call(bookClass, { classId })).toMatchObject({ state: 'waiting', place: 1 });

  await held.change({ capacity: 3 });
  expect(await held.roster()).toEqual(['Bo booked', 'Cy booked', 'Di booked', 'Al waiting 1']);
  expect(await org.admin.refusal(updateClass, await held.changed({ capacity: 2 }))).toBe(
    'invalidInput capacity belowBooked',
  );
});

test('a promotion passes the same checks as a booking, and whoever fails one is told why', async () => {
  const [ed, flo] = await peopleCalled(org, 'Ed', 'Flo');
  const everyone = [al, bo, cy, ed, flo, di];
  const personIds = everyone.map(({ id }) => id);
  const card = await newCourse(org, 'Ladders', { audience: 'chosen', personIds });
  const held = await classOf(card, 1, [al, bo, cy, ed, flo, di]);
  const { classId } = held;

  await classOf(await newCourse(org, 'Wiring'), 5, [bo], {
    meetings: [morningOf(day, '11:30', '13:00')],
  });
  await republish(org.admin, card, () => ({ personIds: personIds.filter((id) => id !== cy.id) }));
  await setStatus(ed, 'on_leave');
  await al.call(leaveClass, { classId });

  expect(await held.roster()).toEqual([
    'Flo booked',
    'Di waiting 1',
    'Bo passed_over clash',
    'Cy passed_over audience',
    'Ed passed_over inactive',
  ]);
  expect((await bo.inbox())[0]).toMatch(/because your class of “Wiring” is at the same time/);
  expect((await cy.inbox())[0]).toMatch(/because the course is no longer open to you/);
  expect((await ed.inbox())[0]).toMatch(/because you were on leave/);

  const refusals = async (ask) => [await ask(bo), await ask(cy), await ask(ed)];
  expect(await refusals((person) => person.refusal(bookClass, { classId }))).toEqual([
    'bookerClash',
    'classNotAvailable',
    'bookerInactive',
  ]);
  expect(
    await refusals(({ id }) => org.admin.refusal(addToClass, { classId, personId: id })),
  ).toEqual(['personClash', 'personOutsideAudience', 'personInactive']);
  expect(await bo.call(getClass, { classId })).toMatchObject({ clash: 'Wiring', actions: [] });
});

test('a move keeps the old seat unless the new one is had, and then hands it on', async () => {
  const card = await newCourse(org, 'Roofs');
  const first = await classOf(card, 1, [al, bo]);
  const second = await classOf(card, 1, [cy]);
  const { classId } = second;
  expect(await al.refusal(bookClass, { classId })).toBe('seatKept');
  expect(await first.roster()).toEqual(['Al booked', 'Bo waiting 1']);

  await second.change({ capacity: 2 });
  const { own, items } = await al.call(listClasses, { id: card.slug });
  expect([own.id, items[1].actions]).toEqual([first.classId, ['move']]);
  await al.call(bookClass, { classId });
  expect([await first.roster(), await second.roster()]).toEqual([
    ['Bo booked'],
    ['Al booked', 'Cy booked'],
  ]);

  await di.call(bookClass, { classId: first.classId });
  await di.call(bookClass, { classId });
  expect(await first.roster()).toEqual(['Bo booked']);
  expect((await di.call(listClasses, { id: card.slug })).own.seat.place).toBe(1);
});

test('booking closes at the cut-off, the line stops at the start, and staff add and remove people', async () => {
  const card = await newCourse(org, 'Meters');
  const teacher = await org.person('Teacher');
  const held = await classOf(card, 1, [al, bo], { cutOffHours: 2, instructorIds: [teacher.id] });
  const { classId } = held;
  expect(await teacher.refusal(bookClass, { classId })).toBe('bookerTeaching');
  expect(await cy.refusal(addToClass, { classId, personId: cy.id })).toBe('forbidden');
  expect(await cy.refusal(removeFromClass, { classId, personId: al.id })).toBe('forbidden');

  await travel(org, `${day}T07:00:00Z`, al, cy, teacher);
  expect(await cy.refusal(bookClass, { classId })).toBe('bookingClosed');
  expect((await teacher.call(listClassCandidates, { classId, q: 'Cy' })).total).toBe(1);
  expect(await teacher.call(addToClass, { classId, personId: cy.id })).toMatchObject({ place: 2 });

  org.clock.set(`${day}T09:00:00Z`);
  expect(await al.refusal(leaveClass, { classId })).toBe('classBegun');
  expect(await teacher.refusal(addToClass, { classId, personId: di.id })).toBe('classFull');
  await teacher.call(removeFromClass, { classId, personId: al.id });
  expect(await held.roster()).toEqual(['Bo waiting 1', 'Cy waiting 2']);
  await teacher.call(addToClass, { classId, personId: cy.id });
  expect(await held.roster()).toEqual(['Cy booked', 'Bo waiting 1']);
  expect((await al.inbox())[0]).toBe('You were removed from a class of “Meters”');
});

test('a leaver’s seat is handed on, archiving only ends booking, and deleting cancels the class', async () => {
  const leaver = await org.person('Leaver');
  const card = await newCourse(org, 'Vans');
  const held = await classOf(card, 1, [leaver, al, bo]);
  const { classId } = held;
  await setStatus(leaver, 'left');
  await soon(() => held.roster()).toEqual(['Al booked', 'Bo waiting 1']);

  await org.admin.call(archiveCard, { id: card.id });
  expect(await cy.refusal(bookClass, { classId })).toBe('cardNotPublished');
  expect((await al.call(getClass, { classId })).phase).toBe('upcoming');

  await org.admin.call(deleteCard, { id: card.id });
  await soon(async () => (await al.inbox())[0]).toBe('Your class of “Vans” is cancelled');
  expect((await bo.inbox())[0]).toBe('The class of “Vans” that you were waiting for is cancelled');
  expect((await al.call(listMyClasses)).items.at(-1)).toMatchObject({
    phase: 'cancelled',
    actions: [],
  });
});

test.skipIf(!canOverlap)(
  'on PostgreSQL, 50 people asking at once for 10 seats get exactly 10',
  async () => {
    const crowd = await peopleCalled(org, ...Array.from({ length: 50 }, (_, index) => `P${index}`));
    const { classId } = await classOf(await newCourse(org, 'Popular'), 10);
    const seats = await Promise.all(crowd.map((person) => person.call(bookClass, { classId })));

    expect(seats.filter(({ state }) => state === 'booked')).toHaveLength(10);
    expect(seats.flatMap(({ place }) => place ?? []).toSorted((a, b) => a - b)).toEqual(
      Array.from({ length: 40 }, (_, index) => index + 1),
    );
    expect(await org.admin.call(getClass, { classId })).toMatchObject({
      bookedCount: 10,
      waitingCount: 40,
    });
  },
);

/** Runs `second` while the transaction of `first` is open, and lets that commit once `second` waits for it. */
async function overlapping(first, second) {
  let result;
  await transaction(org.ctx, async (ctx) => {
    await first(ctx);
    result = second();
    await Promise.race([untilItBlocks(ctx).catch(() => undefined), result]);
  });
  return result;
}

test.skipIf(!canOverlap)(
  'on PostgreSQL, a newcomer cannot take a seat that is being handed on',
  async () => {
    const held = await classOf(await newCourse(org, 'Cables'), 2, [al, bo]);
    const { classId } = held;
    // Unlocked, the newcomer would see a full class and wait beside the free seat.
    await overlapping(
      (ctx) => booking.leaveClass(acting(ctx, al), { classId }),
      () => cy.call(bookClass, { classId }),
    );
    await di.call(bookClass, { classId });
    expect(await held.roster()).toEqual(['Bo booked', 'Cy booked', 'Di waiting 1']);
  },
);

test.skipIf(!canOverlap)(
  'on PostgreSQL, a promotion and a booking cannot give one person two classes at once',
  async () => {
    const first = await classOf(await newCourse(org, 'Panels'), 1, [al, bo]);
    const second = await classOf(await newCourse(org, 'Pumps'), 1);
    const refusal = await overlapping(
      (ctx) => booking.leaveClass(acting(ctx, al), { classId: first.classId }),
      () => bo.refusal(bookClass, { classId: second.classId }),
    );
    expect([refusal, await first.roster()]).toEqual(['bookerClash', ['Bo booked']]);
  },
);
