import { Temporal } from 'temporal-polyfill';

/** The only source of the time, so that tests can set it. SQL is given the time and never calls `now()`. */
export interface Clock {
  now(): Date;
}

export const systemClock: Clock = { now: () => new Date() };

const lengths = { minutes: 60_000, hours: 3_600_000, days: 86_400_000 };

export function fromNow(clock: Clock, count: number, unit: keyof typeof lengths): Date {
  return new Date(clock.now().getTime() + count * lengths[unit]);
}

/** The calendar day in a zone, as `YYYY-MM-DD`. */
export function today(clock: Clock, timeZone: string): string {
  return Temporal.Instant.fromEpochMilliseconds(clock.now().getTime())
    .toZonedDateTimeISO(timeZone)
    .toPlainDate()
    .toString();
}

/** 23:59:59 of a day in a zone: the last second before the next day starts there. */
export function endOfDay(day: string, timeZone: string): Date {
  const nextDay = Temporal.PlainDate.from(day).add({ days: 1 }).toZonedDateTime(timeZone);
  return new Date(nextDay.epochMilliseconds - 1000);
}
