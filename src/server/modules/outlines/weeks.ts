import { Temporal } from 'temporal-polyfill';
import type { OutlinePart } from '#contract/outline-part.ts';
import { dayAt } from '#platform/clock.ts';

const zoneOf = ({ timeZone }: OutlinePart) => timeZone ?? 'UTC';
const dayOf = (moment: Date, outline: OutlinePart) =>
  Temporal.PlainDate.from(dayAt(moment, zoneOf(outline)));
const startOf = (day: Temporal.PlainDate, outline: OutlinePart) =>
  new Date(day.toZonedDateTime(zoneOf(outline)).epochMilliseconds);

/** When each section opens, where that is known. Weeks are counted in days, so a clock change does not move them off midnight. */
export function openingsOf(outline: OutlinePart, startedAt: Date | null): (Date | null)[] {
  const { pace, startDay, sections } = outline;
  const first =
    pace === 'weekly_from_start'
      ? startedAt && dayOf(startedAt, outline)
      : startDay && Temporal.PlainDate.from(startDay);
  return sections.map((_, weeks) => (first ? startOf(first.add({ weeks }), outline) : null));
}

/** The weeks that are open to anyone, each with the moment before which a person must have started to have waited for it. */
export function findOpenWeeks(outline: OutlinePart, now: Date) {
  if (outline.pace === 'weekly_from_start') {
    const tomorrow = dayOf(now, outline).add({ days: 1 });
    return outline.sections
      .map((_, week) => ({
        week,
        startedBefore: startOf(tomorrow.subtract({ weeks: week }), outline),
      }))
      .slice(1);
  }
  return openingsOf(outline, null).flatMap((opensAt, week) =>
    opensAt && opensAt <= now ? { week, startedBefore: opensAt } : [],
  );
}
