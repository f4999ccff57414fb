import { Temporal } from 'temporal-polyfill';
import { invalidField } from './problem.ts';

/** A time that a clock change repeats means its first occurrence. One that it skips is refused. */
function momentOf(wanted: Temporal.PlainDateTime, timeZone: string, field: string): Date {
  const zoned = wanted.toZonedDateTime(timeZone, { disambiguation: 'earlier' });
  if (!zoned.toPlainDateTime().equals(wanted)) throw invalidField(field, 'timeSkipped');
  return new Date(zoned.epochMilliseconds);
}

/** The moments that a meeting's clock times stand for. `prefix` comes before the name of a field that is refused. */
export function momentsOf(
  { day, from, to }: { day: string; from: string; to: string },
  timeZone: string,
  prefix = '',
) {
  if (day < '2000' || day >= '2200') throw invalidField(`${prefix}day`, 'date');
  if (from === to) throw invalidField(`${prefix}to`, 'endsAtStart');
  const start = Temporal.PlainDate.from(day).toPlainDateTime(from);
  const end = start.withPlainTime(to).add({ days: to < from ? 1 : 0 });
  return {
    startsAt: momentOf(start, timeZone, `${prefix}from`),
    endsAt: momentOf(end, timeZone, `${prefix}to`),
  };
}
