import { expect, test } from 'vitest';
import { daysOf, nextRun } from './periods.ts';

test.each([
  ['last30Days', 1, '2026-01-30', '2026-02-28'],
  ['next7Days', 1, '2026-02-28', '2026-03-06'],
  ['last12Months', 1, '2025-03-01', '2026-02-28'],
  ['lastMonth', 4, '2026-01-01', '2026-01-31'],
  ['lastQuarter', 1, '2025-10-01', '2025-12-31'],
  ['lastQuarter', 2, '2025-11-01', '2026-01-31'],
  ['thisYear', 4, '2025-04-01', '2026-03-31'],
  ['lastYear', 2, '2025-02-01', '2026-01-31'],
])('%s, in a year that starts in month %i, runs from %s to %s', (period, yearStart, from, to) => {
  expect(daysOf(period, { today: '2026-02-28', timeZone: 'UTC', yearStart })).toEqual({ from, to });
});

function runs(schedule, after, yearStart = 1) {
  let at = new Date(after);
  const whole = { time: '08:00', timeZone: 'UTC', ...schedule };
  return [1, 2, 3].map(() => (at = nextRun(whole, at, yearStart)).toISOString().slice(5, 16));
}

test('the 31st is each month’s last day, and quarters are financial ones', () => {
  expect(runs({ frequency: 'monthly', dayOfMonth: 31 }, '2026-01-31T08:00Z')).toEqual([
    '02-28T08:00',
    '03-31T08:00',
    '04-30T08:00',
  ]);
  expect(runs({ frequency: 'quarterly', dayOfMonth: 3 }, '2026-01-01T00:00Z', 2)).toEqual([
    '02-03T08:00',
    '05-03T08:00',
    '08-03T08:00',
  ]);
});

test('a time that a clock change skips or repeats comes once', () => {
  const daily = { frequency: 'daily', timeZone: 'America/New_York' };
  expect(runs({ ...daily, time: '02:30' }, '2026-03-07T00:00Z')).toEqual([
    '03-07T07:30',
    '03-08T07:30',
    '03-09T06:30',
  ]);
  expect(runs({ ...daily, time: '01:30' }, '2026-10-31T00:00Z')).toEqual([
    '10-31T05:30',
    '11-01T05:30',
    '11-02T06:30',
  ]);
});
