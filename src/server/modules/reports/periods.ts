import { Temporal } from 'temporal-polyfill';
import type { ReportSchedule } from '#contract/reports-definition.ts';
import type { ReportPeriod } from '#rules/reports.ts';

export interface Calendar {
  today: string;
  timeZone: string;
  /** The month in which the financial year starts. January is 1. */
  yearStart: number;
}

const monthsInto = (month: number, length: number, yearStart: number) =>
  (month - yearStart + 12) % length;

/** The first and last day of a period. Quarters and years are financial ones, and a run of days includes today. */
export function daysOf(period: ReportPeriod, { today, yearStart }: Calendar) {
  const now = Temporal.PlainDate.from(today);
  const back = (days: number) => [now.subtract({ days: days - 1 }), now] as const;
  const ahead = (days: number) => [now, now.add({ days: days - 1 })] as const;
  function whole(months: number, ago: number) {
    const first = now
      .with({ day: 1 })
      .subtract({ months: monthsInto(now.month, months, yearStart) + ago * months });
    return [first, first.add({ months }).subtract({ days: 1 })] as const;
  }
  const [from, to] = {
    today: back(1),
    last7Days: back(7),
    last30Days: back(30),
    last90Days: back(90),
    last12Months: [whole(1, 11)[0], now] as const,
    thisMonth: whole(1, 0),
    lastMonth: whole(1, 1),
    thisQuarter: whole(3, 0),
    lastQuarter: whole(3, 1),
    thisYear: whole(12, 0),
    lastYear: whole(12, 1),
    next7Days: ahead(7),
    next30Days: ahead(30),
    next90Days: ahead(90),
  }[period];
  return { from: from.toString(), to: to.toString() };
}

/** The first moment of a schedule after another. A time that a clock change skips is put off by the gap, and one that it repeats counts once. */
export function nextRun(schedule: ReportSchedule, after: Date, yearStart: number): Date {
  const { frequency, weekday, dayOfMonth, time, timeZone } = schedule;
  function isDue(day: Temporal.PlainDate) {
    if (frequency === 'daily') return true;
    if (frequency === 'weekly') return day.dayOfWeek === weekday;
    const isMonth = frequency === 'monthly' || monthsInto(day.month, 3, yearStart) === 0;
    return isMonth && day.day === Math.min(dayOfMonth, day.daysInMonth);
  }
  const start = Temporal.Instant.fromEpochMilliseconds(after.getTime());
  for (let day = start.toZonedDateTimeISO(timeZone).toPlainDate(); ; day = day.add({ days: 1 })) {
    const at = isDue(day) && day.toPlainDateTime(time).toZonedDateTime(timeZone).epochMilliseconds;
    if (at && at > after.getTime()) return new Date(at);
  }
}
