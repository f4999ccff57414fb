/** `regional` is however the reader's browser writes dates. */
export const dateFormats = [
  'regional',
  'DD MMM YYYY',
  'DD/MM/YYYY',
  'MM/DD/YYYY',
  'MM-DD-YYYY',
] as const;
export type DateFormat = (typeof dateFormats)[number];

type Pattern = Exclude<DateFormat, 'regional'> | 'MMM YYYY';

/** Writes a moment by a pattern of `DD`, `MM`, `MMM`, `YYYY`, `hh`, `mm`, `A` and `z`. Names come from the locale. */
export function formatByPattern(
  at: Date,
  pattern: Pattern | `${Pattern}, hh:mmA z`,
  locale: string,
  timeZone: string,
): string {
  const part = (type: Intl.DateTimeFormatPartTypes, options: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat(locale, { ...options, timeZone, calendar: 'gregory' })
      .formatToParts(at)
      .find((candidate) => candidate.type === type)?.value ?? '';
  const time = { hour: '2-digit', minute: '2-digit', hourCycle: 'h12' } as const;

  const tokens: Record<string, () => string> = {
    DD: () => part('day', { day: '2-digit' }),
    MM: () => part('month', { month: '2-digit' }),
    MMM: () => at.toLocaleDateString(locale, { month: 'short', timeZone, calendar: 'gregory' }),
    YYYY: () => part('year', { year: 'numeric' }),
    hh: () => part('hour', time),
    mm: () => part('minute', time),
    A: () => part('dayPeriod', time).toLocaleUpperCase(locale),
    z: () => part('timeZoneName', { timeZoneName: 'short' }),
  };
  return pattern.replaceAll(/DD|MMM?|YYYY|hh|mm|A|z/g, (token) => tokens[token]?.() ?? token);
}
