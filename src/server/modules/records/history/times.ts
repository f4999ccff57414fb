import { isTimeZone } from '#contract/common.ts';
import { momentIn } from '#platform/clock.ts';
import { remembering } from '#platform/remembering.ts';

const withTime =
  /^(.*?\d[.日]?)(?:T|,? at |[ ,]+)(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?\s*(?:([ap])\.?m\b\.?)?\s*(.*)$/i;
const offsetPattern = /^(?:Z|UTC|GMT|(?:UTC|GMT)?\s*([+-])(\d\d?):?(\d\d)?)$/i;
/** Those that mean one offset wherever they are written. CST, BST and IST do not. */
const hoursAhead = new Map(
  Object.entries({
    EST: -5,
    EDT: -4,
    CDT: -5,
    MST: -7,
    MDT: -6,
    PST: -8,
    PDT: -7,
    CET: 1,
    CEST: 2,
  }),
);
const minute = 60_000;

/** A cell's date, and its time of day if it has one. Databases write a bare date as midnight. */
export function splitTime(text: string) {
  const [, date = text, hour, minutes, seconds = '0', half, zone = ''] = withTime.exec(text) ?? [];
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hour);
  const parts = [hours, Number(minutes), Number(seconds)];
  if (!hour || (!zone && parts.every((part) => part === 0))) return { date };
  return {
    date,
    time: { zone, clock: parts.map((part) => String(part).padStart(2, '0')).join(':') },
  };
}

const abbreviationsOf = (timeZone: string) =>
  ['en-US', 'en-GB', 'en-IN', 'en-AU'].flatMap((locale) =>
    [0, 6].map(
      (month) =>
        new Intl.DateTimeFormat(locale, { timeZone, timeZoneName: 'short' })
          .formatToParts(Date.UTC(2020, month))
          .find(({ type }) => type === 'timeZoneName')?.value,
    ),
  );

/** Returns a reader for the times of one file, whose stated zone counts where a cell names none. It gives undefined for a bad time. */
export function timeReader(statedZone: string) {
  const ownNames = new Set(['', ...abbreviationsOf(statedZone)]);
  const isZone = remembering((name: string) => name.includes('/') && isTimeZone(name));
  // Asking is slow, and on all but two days of a year one offset holds from start to end.
  const offsetOn = remembering((zone: string, day: string) => {
    const [first, last] = ['00:00', '23:59'].map(
      (clock) => Date.parse(`${day}T${clock}Z`) - momentIn(zone, `${day}T${clock}`).getTime(),
    );
    return first === last ? { offset: first } : {};
  });

  function offsetOf(zone: string): number | undefined {
    const match = offsetPattern.exec(zone);
    const [, sign, hours = 0, minutes = 0] = match ?? [];
    if (match && Number(hours) <= 14)
      return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * minute;
    const ahead = hoursAhead.get(zone);
    return ahead === undefined ? undefined : ahead * 60 * minute;
  }

  return (day: string, { clock, zone: written }: { clock: string; zone: string }) => {
    const asUtc = Date.parse(`${day}T${clock}Z`);
    if (Number.isNaN(asUtc) || clock >= '24') return undefined;
    const fixed = offsetOf(written);
    if (fixed !== undefined) return new Date(asUtc - fixed);

    const zone = ownNames.has(written) ? statedZone : written.replaceAll(' ', '_');
    if (!ownNames.has(written) && !isZone(zone)) return undefined;
    const { offset } = offsetOn(zone, day);
    return offset === undefined ? momentIn(zone, `${day}T${clock}`) : new Date(asUtc - offset);
  };
}
