import { noteMissedSearch } from '#modules/search/api.ts';
import type { Context } from '#platform/context.ts';
import { daysAgo } from './sample.ts';

/** Each with the days ago on which someone looked for it. */
const missed = {
  'forklift licence': [1, 2, 2, 6, 9, 16, 23],
  'hydrogen boilers': [3, 4, 11, 12, 30],
  'paternity leave': [0, 8, 19, 41],
  'Workday timesheet': [5, 5, 27],
  'British Sign Language': [14, 52],
  asbestos: [7],
};

export async function fillSearch(now: Context): Promise<void> {
  for (const [text, days] of Object.entries(missed))
    for (const day of days) await noteMissedSearch(daysAgo(now, day), text);
}
