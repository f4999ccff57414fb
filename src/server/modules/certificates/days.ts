import { dayAt, endOfDay } from '#platform/clock.ts';
import { remembering } from '#platform/remembering.ts';
import { addMonths } from '#rules/days.ts';

/** The same sums for very many certificates, which share few days and zones. */
export const rememberedDays = () => ({
  dayAt: remembering((time: number, timeZone: string) => dayAt(new Date(time), timeZone)),
  addMonths: remembering(addMonths),
  endOfDay: remembering(endOfDay),
});
