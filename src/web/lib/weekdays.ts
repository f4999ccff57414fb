import { locale } from './format.ts';

export const allWeekdays = [1, 2, 3, 4, 5, 6, 7];

/** 1 January 2024 was a Monday. */
export const weekdayName = (day: number) =>
  new Intl.DateTimeFormat(locale(), { weekday: 'long', timeZone: 'UTC' }).format(
    Date.UTC(2024, 0, day),
  );
