import type { DateOrder } from '#rules/people.ts';
import { fold } from '../text-search.ts';

const time = String.raw`(?:[T ,]+\d{1,2}:\d\d.*)?`;
const yearFirst = new RegExp(
  String.raw`^(\d{4})(?:[-/.年] ?(\d{1,2})[-/.月] ?(\d{1,2})[.日]?|(\d\d)(\d\d))${time}$`,
);
const yearLast = new RegExp(String.raw`^(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4}|\d\d)${time}$`);
const withMonthName = new RegExp(
  String.raw`^(?:\p{L}+,? )??(?:(\d{1,2})(?:st|nd|rd|th|er|\.)?[-/ ]?(?:de )?(\p{L}+)\.?|(\p{L}+)\.?[-/ ](\d{1,2})(?:st|nd|rd|th)?)[-/, ]*(?:de )?(\d{4}|\d\d)${time}$`,
  'u',
);

let monthNames: [name: string, month: number][] | undefined;

/** The month that a name or its abbreviation means in a western European language, if only one. */
function monthNamed(text: string): number | undefined {
  monthNames ??= ['en', 'fr', 'de', 'es', 'pt', 'it', 'nl'].flatMap((language) => {
    const format = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });
    return Array.from({ length: 12 }, (_, index): [string, number] => [
      fold(format.format(Date.UTC(2000, index))),
      index + 1,
    ]);
  });
  const start = fold(text);
  const months = new Set(
    monthNames.filter(([name]) => name.startsWith(start)).map(([, month]) => month),
  );
  return start.length >= 3 && months.size === 1 ? [...months][0] : undefined;
}

function toDay(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  const isReal = date.getUTCMonth() === month - 1 && date.getUTCDate() === day && year >= 1900;
  return isReal ? date.toISOString().slice(0, 10) : undefined;
}

/** Spreadsheets count days from the end of 1899. */
export function dayFromSerial(serial: number): string | undefined {
  if (!(serial >= 61 && serial < 2_958_466)) return undefined;
  return new Date(Date.UTC(1899, 11, 30 + Math.floor(serial))).toISOString().slice(0, 10);
}

/**
 * The day that a cell means in each order, as `YYYY-MM-DD`. The two are the same unless the cell is
 * written like 03/04/2021, and one is missing when the cell cannot be read that way.
 * A two-digit year is taken to be at most ten years after `thisYear`.
 */
export function readDate(text: string, thisYear: number): Partial<Record<DateOrder, string>> {
  const eitherWay = (day: string | undefined) => ({ dmy: day, mdy: day });
  const fullYear = (digits = '') => {
    const year = Number(digits);
    return digits.length === 4 ? year : year + (2000 + year > thisYear + 10 ? 1900 : 2000);
  };

  const iso = yearFirst.exec(text);
  if (iso)
    return eitherWay(toDay(Number(iso[1]), Number(iso[2] ?? iso[4]), Number(iso[3] ?? iso[5])));

  const numeric = yearLast.exec(text);
  if (numeric) {
    const [first, second, year] = [Number(numeric[1]), Number(numeric[3]), fullYear(numeric[4])];
    return { dmy: toDay(year, second, first), mdy: toDay(year, first, second) };
  }

  const named = withMonthName.exec(text);
  if (named) {
    const month = monthNamed(named[2] ?? named[3] ?? '');
    return eitherWay(
      month === undefined
        ? undefined
        : toDay(fullYear(named[5]), month, Number(named[1] ?? named[4])),
    );
  }

  // Five digits only: a shorter number is more likely a year than a day in the 1920s.
  return eitherWay(
    /^\d{5}([.,]\d+)?$/.test(text) ? dayFromSerial(Number.parseInt(text, 10)) : undefined,
  );
}

/** Watches a column's cells to learn whether it is written day first or month first. */
export class DateOrderFinder {
  readonly #votes = { dmy: 0, mdy: 0 };
  /** The first cell that could mean two days. */
  ambiguous: { row: number; value: string } | undefined;

  see(row: number, value: string, { dmy, mdy }: Partial<Record<DateOrder, string>>): void {
    if (dmy && mdy && dmy !== mdy) this.ambiguous ??= { row, value };
    else if (dmy && !mdy) this.#votes.dmy += 1;
    else if (mdy && !dmy) this.#votes.mdy += 1;
  }

  /** Undefined when no cell settles it, or when the cells disagree. */
  get order(): DateOrder | undefined {
    const { dmy, mdy } = this.#votes;
    if (dmy > 0 === mdy > 0) return undefined;
    return dmy > 0 ? 'dmy' : 'mdy';
  }
}
