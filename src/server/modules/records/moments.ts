import { momentIn, today, type Clock } from '#platform/clock.ts';
import { invalidField } from '#platform/problem.ts';

/** The moment that stands for a completion of which only the day is known. Readers in most other zones then see the same day. */
export function momentOfDay(clock: Clock, day: string, timeZone: string): Date {
  return new Date(Math.min(momentIn(timeZone, `${day}T12:00`).getTime(), clock.now().getTime()));
}

export function checkedMoment(clock: Clock, completedOn: string, timeZone: string): Date {
  if (completedOn > today(clock, timeZone)) throw invalidField('completedOn', 'dateInFuture');
  return momentOfDay(clock, completedOn, timeZone);
}
