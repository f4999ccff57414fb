import { z } from 'zod';
import { openTo } from '#rules/standing.ts';
import { instant, nothing } from './common.ts';
import { endpoint } from './endpoint.ts';

const feed = {
  path: '/api/v1/me/calendar-feed',
  access: 'signed-in',
  feature: 'calendarFeed',
  standings: openTo.inPerson,
  input: nothing,
} as const;

export const getCalendarFeed = endpoint({
  ...feed,
  name: 'getCalendarFeed',
  summary: 'When one’s calendar address was made, or null if one has none',
  method: 'GET',
  output: z.object({ createdAt: instant.nullable() }),
});

export const createCalendarFeed = endpoint({
  ...feed,
  name: 'createCalendarFeed',
  summary: 'Make a secret iCalendar address for one’s due dates, in place of any earlier one',
  method: 'PUT',
  output: z.object({ url: z.string() }),
});

export const removeCalendarFeed = endpoint({
  ...feed,
  name: 'removeCalendarFeed',
  summary: 'Stop one’s calendar address',
  method: 'DELETE',
  output: nothing,
});
