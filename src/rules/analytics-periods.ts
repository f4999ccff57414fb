import { addDays, addMonths, daysFrom, earlierOf } from './days.ts';

/** Both days are part of it. */
export interface Days {
  from: string;
  to: string;
}

export const comparisons = ['previous', 'year', 'none'] as const;
export type Comparison = (typeof comparisons)[number];

export const monthNames = [
  'january',
  'february',
  'march',
  'april',
  'may',
  'june',
  'july',
  'august',
  'september',
  'october',
  'november',
  'december',
] as const;

const monthOf = (day: string) => `${day.slice(0, 8)}01`;
const monthNumber = (day: string) => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7)) - 1;

/** This month so far, and the eleven before it. */
export const lastTwelveMonths = (today: string): Days => ({
  from: addMonths(monthOf(today), -11),
  to: today,
});

/** A month's last day stays a month's last day. */
function monthsEarlier({ from, to }: Days, months: number): Days {
  const after = addDays(to, 1);
  return {
    from: addMonths(from, -months),
    to: after === monthOf(after) ? addDays(addMonths(after, -months), -1) : addMonths(to, -months),
  };
}

/** A period that starts with a month goes back by whole months, so that a part of one is compared with the same part of another. */
export function comparedPeriod(period: Days, comparison: Comparison): Days | null {
  const { from, to } = period;
  if (comparison === 'none') return null;
  if (comparison === 'year') return monthsEarlier(period, 12);
  if (from === monthOf(from)) return monthsEarlier(period, monthNumber(to) - monthNumber(from) + 1);
  return { from: addDays(from, -daysFrom(from, to) - 1), to: addDays(from, -1) };
}

export type Step = 'day' | 'week' | 'month';

export function stepFor({ from, to }: Days): Step {
  const days = daysFrom(from, to) + 1;
  if (days <= 31) return 'day';
  return days <= 120 ? 'week' : 'month';
}

/** The columns of a chart. Weeks are counted from the period's first day. */
export function splitPeriod({ from, to }: Days, step: Step): Days[] {
  const parts: Days[] = [];
  for (let start = from; start <= to;) {
    const next =
      step === 'month' ? addMonths(monthOf(start), 1) : addDays(start, step === 'week' ? 7 : 1);
    parts.push({ from: start, to: earlierOf(addDays(next, -1), to) });
    start = next;
  }
  return parts;
}

/** The latest financial quarters or years, newest first. The first runs to today. `firstMonth` is 1 for January. */
export function financialPeriods(
  today: string,
  firstMonth: number,
  length: 'quarter' | 'year',
  count: number,
) {
  const months = length === 'quarter' ? 3 : 12;
  const intoYear = (day: string) => (monthNumber(day) - firstMonth + 1) % 12;
  const latest = addMonths(monthOf(today), -(intoYear(today) % months));
  return Array.from({ length: count }, (_, back) => {
    const from = addMonths(latest, -back * months);
    const year = Number(addMonths(from, -intoYear(from)).slice(0, 4));
    return {
      from,
      to: earlierOf(addDays(addMonths(from, months), -1), today),
      quarter: intoYear(from) / 3 + 1,
      /** `2025`, or `2025/26` for a year that does not start in January. */
      year: firstMonth === 1 ? String(year) : `${year}/${String(year + 1).slice(2)}`,
    };
  });
}
