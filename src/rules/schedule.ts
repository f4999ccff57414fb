import { addDays, addMonths, daysFrom, earlierOf, laterOf } from './days.ts';

export interface Schedule {
  startDate: string;
  /** Of the first cycle. */
  dueDate: string;
  everyMonths: number;
  isRolling: boolean;
  /** Fixed: a completion this long before a cycle starts counts for it. Rolling: a cycle opens this long before it is due. */
  renewalDays: number;
  /** No cycle starts after it. */
  endDate: string | null;
}

export interface Cycle {
  /** From 1. */
  number: number;
  startDate: string;
  dueDate: string;
  /** The first day on which a completion counts for it. */
  countsFrom: string;
  /** The day before the next one starts. A rolling cycle, or the last, stays open until it is completed. */
  lastDate: string | null;
}

const isWithin = ({ endDate }: Schedule, day: string) => endDate === null || day <= endDate;

/** Each is counted from the first date, so 31 January is followed by 28 February and then 31 March. */
export function fixedCycle(schedule: Schedule, number: number): Cycle {
  const { everyMonths, renewalDays } = schedule;
  const months = (number - 1) * everyMonths;
  const startDate = addMonths(schedule.startDate, months);
  const nextDate = addMonths(schedule.startDate, months + everyMonths);
  const lastDate = addDays(nextDate, -1);
  return {
    number,
    startDate,
    dueDate: earlierOf(addMonths(schedule.dueDate, months), lastDate),
    countsFrom: addDays(startDate, -renewalDays),
    lastDate: isWithin(schedule, nextDate) ? lastDate : null,
  };
}

/** The latest that has started by a day. */
export function fixedCycleOn(schedule: Schedule, day: string): Cycle | undefined {
  const { startDate, everyMonths, endDate } = schedule;
  if (day < startDate) return undefined;
  const until = earlierOf(day, endDate ?? day);
  const monthOf = (one: string) => Number(one.slice(0, 4)) * 12 + Number(one.slice(5, 7));
  const guess = Math.floor((monthOf(until) - monthOf(startDate)) / everyMonths) + 1;
  const cycle = fixedCycle(schedule, guess);
  return cycle.startDate <= until ? cycle : fixedCycle(schedule, guess - 1);
}

/** A completion made within one period before it still holds, unless its renewal is due already. */
export function firstRollingCycle(
  { startDate, dueDate, everyMonths, renewalDays }: Schedule,
  day: string,
): Cycle {
  const countsFrom = addDays(addMonths(addDays(day, renewalDays), -everyMonths), 1);
  return { number: 1, startDate, dueDate, countsFrom, lastDate: null };
}

/** The one that follows a completion, unless the schedule has ended by then. */
export function rollingCycle(
  schedule: Schedule,
  number: number,
  completedOn: string,
): Cycle | undefined {
  const dueDate = addMonths(completedOn, schedule.everyMonths);
  const startDate = addDays(dueDate, -schedule.renewalDays);
  const cycle = { number, startDate, dueDate, countsFrom: startDate, lastDate: null };
  return isWithin(schedule, startDate) ? cycle : undefined;
}

/** The cycles from a day on. Rolling ones are shown for someone who completes each on its due date. */
export function comingCycles(
  schedule: Schedule,
  count: number,
  from = schedule.startDate,
): Cycle[] {
  const { isRolling, startDate } = schedule;
  const after = ({ number, dueDate, lastDate }: Cycle) => {
    if (isRolling) return rollingCycle(schedule, number + 1, dueDate);
    return lastDate ? fixedCycle(schedule, number + 1) : undefined;
  };
  const cycles: Cycle[] = [];
  let cycle = isRolling
    ? firstRollingCycle(schedule, startDate)
    : fixedCycleOn(schedule, laterOf(from, startDate));
  // Past the year 9000, days no longer sort as text.
  for (; cycle && cycles.length < count && cycle.startDate < '9'; cycle = after(cycle))
    cycles.push(cycle);
  return cycles;
}

const leastDays = 7;

/** Someone who comes to it with less than a week left gets as long as the others had, though not into the next cycle. */
export function dueForLatecomer(
  { startDate, dueDate, lastDate }: Pick<Cycle, 'startDate' | 'dueDate' | 'lastDate'>,
  today: string,
): string {
  const allowance = Math.max(daysFrom(startDate, dueDate), 0);
  if (daysFrom(today, dueDate) >= Math.min(allowance, leastDays)) return dueDate;
  const own = addDays(today, allowance);
  return earlierOf(own, lastDate ?? own);
}
