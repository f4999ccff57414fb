import { zoneName } from './time-zones.ts';

export interface Period {
  start: string;
  end: string;
}

/** The day and the hours, as a clock in that zone shows them. */
export function formatPeriod({ start, end }: Period, locale: string, timeZone: string): string {
  return new Intl.DateTimeFormat(locale, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZone,
  }).formatRange(new Date(start), new Date(end));
}

/** Two zones with different names can keep the same time. */
export const isSameClock = (period: Period, zone: string, other: string) =>
  formatPeriod(period, 'en', zone) === formatPeriod(period, 'en', other);

/** A period and the zone that it was set in, as one value of a notice. */
export const periodParam = ({ start, end }: Period, zone: string) => `${start} ${end} ${zone}`;

/** A `periodParam` in the reader's zone, and then in its own if that differs. */
export function formatPeriodParam(param: string, locale: string, readerZone: string): string {
  const [start = '', end = '', ownZone = readerZone] = param.split(' ');
  const period = { start, end };
  const zones = isSameClock(period, readerZone, ownZone) ? [readerZone] : [readerZone, ownZone];
  return zones
    .map((zone) => `${formatPeriod(period, locale, zone)} (${zoneName(zone)})`)
    .join(' · ');
}
