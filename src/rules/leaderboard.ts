import { addDays, addMonths } from './days.ts';

export const pointKinds = ['completed', 'passed', 'finished', 'taught'] as const;
export type PointKind = (typeof pointKinds)[number];

/** What each earns, and how many of them count in one day. */
export const pointRules: Record<PointKind, { points: number; mostInDay: number }> = {
  completed: { points: 10, mostInDay: 5 },
  passed: { points: 20, mostInDay: 3 },
  finished: { points: 30, mostInDay: 2 },
  taught: { points: 2, mostInDay: 10 },
};

export const leaderboardPeriods = ['week', 'month', 'quarter', 'year', 'all'] as const;
export type LeaderboardPeriod = (typeof leaderboardPeriods)[number];

const monthsIn = { month: 1, quarter: 3, year: 12 };

/** The first and last days of the calendar period that holds this day. Weeks start on Monday. */
export function periodAround(period: LeaderboardPeriod, day: string) {
  if (period === 'all') return null;
  const date = new Date(day);
  if (period === 'week') {
    const startsOn = addDays(day, -((date.getUTCDay() + 6) % 7));
    return { startsOn, endsOn: addDays(startsOn, 6) };
  }
  const months = monthsIn[period];
  const startsOn = addMonths(`${day.slice(0, 8)}01`, -(date.getUTCMonth() % months));
  return { startsOn, endsOn: addDays(addMonths(startsOn, months), -1) };
}
