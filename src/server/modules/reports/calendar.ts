import { orgTimeZone, readSetting, registeredSettings } from '#modules/org/api.ts';
import { today } from '#platform/clock.ts';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import type { Calendar } from './periods.ts';

/** The organisation's and not the reader's, so that two readers put a completion in the same month. */
export async function findCalendar(ctx: Context): Promise<Calendar> {
  const timeZone = await readSetting(ctx, orgTimeZone);
  // The dashboards own this setting, and are not below this module.
  const months = found(registeredSettings(ctx).find(({ key }) => key === 'financialYearStart'));
  const yearStart = found(months.options).indexOf(String(await readSetting(ctx, months))) + 1;
  return { timeZone, today: today(ctx.clock, timeZone), yearStart };
}
