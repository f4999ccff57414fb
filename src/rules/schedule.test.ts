import * as fc from 'fast-check';
import { Temporal } from 'temporal-polyfill';
import { expect, test } from 'vitest';
import { addDays, addMonths } from './days.ts';
import { decideDuty } from './duties.ts';
import { comingCycles, dueForLatecomer, fixedCycleOn } from './schedule.ts';

const monthly = {
  startDate: '2025-01-31',
  dueDate: '2025-02-14',
  everyMonths: 1,
  isRolling: false,
  renewalDays: 0,
  endDate: null,
};
const starts = (schedule, count) => comingCycles(schedule, count).map(({ startDate }) => startDate);

test('monthly from 31 January is 28 February, and then 31 March', () => {
  expect(starts(monthly, 4)).toEqual(['2025-01-31', '2025-02-28', '2025-03-31', '2025-04-30']);
  expect(
    starts({ ...monthly, startDate: '2024-02-29', dueDate: '2024-03-31', everyMonths: 12 }, 5),
  ).toEqual(['2024-02-29', '2025-02-28', '2026-02-28', '2027-02-28', '2028-02-29']);
  expect(starts({ ...monthly, endDate: '2025-03-30' }, 9)).toEqual(['2025-01-31', '2025-02-28']);
});

test('a rolling cycle opens its window before the last completion runs out', () => {
  const rolling = { ...monthly, isRolling: true, everyMonths: 24, renewalDays: 30 };
  expect(comingCycles(rolling, 2)[1]).toMatchObject({
    startDate: '2027-01-15',
    dueDate: '2027-02-14',
  });
});

test('a latecomer keeps the date while a week is left, and otherwise gets as long as the others had', () => {
  const cycle = { startDate: '2025-04-01', dueDate: '2025-04-30', lastDate: '2025-06-30' };
  const days = ['2025-04-23', '2025-04-24', '2025-06-20'];
  expect(days.map((day) => dueForLatecomer(cycle, day))).toEqual([
    '2025-04-30',
    '2025-05-23',
    '2025-06-30',
  ]);
});

// Weighted towards the ends of months, where the faults are.
const anyDay = fc
  .tuple(fc.nat(96), fc.oneof(fc.nat(27), fc.integer({ min: -4, max: -1 })))
  .map(([months, days]) => addDays(addMonths('2024-01-01', months), days));

const anySchedule = fc
  .record({
    startDate: anyDay,
    everyMonths: fc.constantFrom(1, 2, 3, 6, 12, 36),
    allowance: fc.nat(27),
    isRolling: fc.boolean(),
    renewalDays: fc.integer({ min: 1, max: 14 }),
    lasts: fc.option(fc.integer({ min: 1, max: 1500 }), { freq: 2 }),
  })
  .map(({ allowance, lasts, ...rest }) => ({
    ...rest,
    dueDate: addDays(rest.startDate, allowance),
    endDate: lasts && addDays(rest.startDate, lasts),
  }));
const anyFixed = anySchedule.map((schedule) => ({ ...schedule, isRolling: false }));

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 7, numRuns: 400 });

test('fixed cycles start where Temporal says, and every day is in exactly one', async () => {
  await check(anyFixed, fc.nat(2000), (schedule, later) => {
    const cycles = comingCycles(schedule, 70);
    const first = Temporal.PlainDate.from(schedule.startDate);
    const { number, startDate } = cycles[later % cycles.length];
    expect(startDate).toBe(first.add({ months: (number - 1) * schedule.everyMonths }).toString());

    const day = addDays(schedule.startDate, later);
    const holding = cycles.filter(
      (cycle) => cycle.startDate <= day && day <= (cycle.lastDate ?? day),
    );
    expect(holding).toEqual([fixedCycleOn(schedule, day)]);
    expect(
      cycles.filter((one) => one.dueDate < one.startDate || one.dueDate > (one.lastDate ?? '9')),
    ).toEqual([]);
    expect(cycles.at(-1).startDate <= (schedule.endDate ?? '9')).toBe(true);
  });
});

/** One person under one assignment, as the database would keep them. */
function newLife(schedule) {
  const terms = {
    schedule,
    createdOn: schedule.startDate,
    dueDate: schedule.dueDate,
    dueAfter: null,
    isWithdrawn: false,
  };
  const facts = { isReached: true, isOnLeave: false, isExempt: false, hireDate: null, done: null };
  const duties = [];
  const stored = (wanted, day) => ({
    ...wanted,
    changedOn: day,
    completion: wanted.status === 'completed' ? 'holds' : null,
  });
  const decide = (day) => decideDuty(terms, { ...facts, duty: duties.at(-1) ?? null }, day);
  return {
    facts,
    duties,
    decide,
    reconcile(day) {
      const { change, add } = decide(day);
      if (change) duties[duties.length - 1] = stored(change, day);
      if (add) duties.push(stored(add, day));
    },
    complete(day) {
      facts.done = { id: 1, on: day, isCurrent: true, certificate: null };
      if (['open', 'excused', 'exempt'].includes(duties.at(-1)?.status))
        duties[duties.length - 1] = stored({ ...duties.at(-1), status: 'completed' }, day);
    },
  };
}

const anySteps = fc.array(
  fc.tuple(
    fc.oneof(fc.nat(20), fc.nat(500)),
    fc.constantFrom('complete', 'isReached', 'isOnLeave', 'isExempt', 'wait', 'wait'),
  ),
  { maxLength: 25, size: 'max' },
);

test('whatever happens, and however long nothing ran, a person has exactly the present cycle', async () => {
  await check(anySchedule, anySteps, (schedule, steps) => {
    const life = newLife(schedule);
    const { facts, duties } = life;
    let day = addDays(schedule.startDate, -5);
    for (const [gap, step] of steps) {
      day = addDays(day, gap);
      if (step === 'complete') life.complete(day);
      else if (step !== 'wait') facts[step] = !facts[step];
      const before = duties.at(-1);
      life.reconcile(day);
      const latest = duties.at(-1);

      expect(life.decide(day)).toEqual({});
      expect(new Set(duties.map(({ cycle }) => cycle)).size).toBe(duties.length);
      expect(duties.slice(0, -1).map(({ status }) => status)).not.toContain('open');
      const isOpen = latest?.status === 'open';
      expect(isOpen && (!facts.isReached || facts.isExempt)).toBe(false);
      // Nobody is overdue on the day on which a cycle reaches them.
      expect(isOpen && latest.cycle !== before?.cycle && latest.dueDate < day).toBe(false);

      const isRunning = schedule.startDate <= day && day <= (schedule.endDate ?? day);
      if (!isRunning || !facts.isReached) continue;
      const rest = facts.isExempt ? ['exempt'] : facts.isOnLeave ? ['open', 'excused'] : ['open'];
      expect(['completed', ...rest]).toContain(latest.status);
      const { isRolling } = schedule;
      expect(latest.cycle).toBe(isRolling ? latest.cycle : fixedCycleOn(schedule, day).number);
      expect(isRolling && duties.some(({ status }) => status === 'missed')).toBe(false);
    }
  });
});
