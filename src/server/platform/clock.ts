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

/** The calendar day of a moment in a zone, as `YYYY-MM-DD`. */
export function dayAt(moment: Date, timeZone: string): string {
  return Temporal.Instant.fromEpochMilliseconds(moment.getTime())
    .toZonedDateTimeISO(timeZone)
    .toPlainDate()
    .toString();
}

/** As `dayAt`, for very many moments in one zone. */
export function daysIn(timeZone: string): (moment: Date) => string {
  // Swedish writes days as `YYYY-MM-DD`.
  const format = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short' });
  return (moment) => format.format(moment);
}

export const today = (clock: Clock, timeZone: string) => dayAt(clock.now(), timeZone);

export const thisYear = (clock: Clock, timeZone: string) =>
  Number(today(clock, timeZone).slice(0, 4));

/** The moment that clocks in a zone show as `YYYY-MM-DDTHH:MM`. */
export const momentIn = (timeZone: string, shown: string) =>
  new Date(Temporal.PlainDateTime.from(shown).toZonedDateTime(timeZone).epochMilliseconds);

export const startOfYear = (year: number, timeZone: string) =>
  momentIn(timeZone, `${year}-01-01T00:00`);

/** 23:59:59 of a day in a zone: the last second before the next day starts there. */
export function endOfDay(day: string, timeZone: string): Date {
  const nextDay = Temporal.PlainDate.from(day).add({ days: 1 }).toZonedDateTime(timeZone);
  return new Date(nextDay.epochMilliseconds - 1000);
}
