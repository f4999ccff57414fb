// Sums on calendar days, written `YYYY-MM-DD`. They have no zone, and are quick enough to do for everyone in a company.

const dayMs = 86_400_000;
const dayOf = (ms: number) => new Date(ms).toISOString().slice(0, 10);

export const addDays = (day: string, days: number) => dayOf(Date.parse(day) + days * dayMs);

export const daysFrom = (first: string, last: string) =>
  (Date.parse(last) - Date.parse(first)) / dayMs;

/** A month from 31 January is the last day of February. */
export function addMonths(day: string, months: number): string {
  const date = new Date(day);
  const dayOfMonth = date.getUTCDate();
  date.setUTCMonth(date.getUTCMonth() + months + 1, 0);
  return dayOf(date.setUTCDate(Math.min(dayOfMonth, date.getUTCDate())));
}

export const earlierOf = (one: string, other: string) => (one < other ? one : other);
export const laterOf = (one: string, other: string) => (one > other ? one : other);
