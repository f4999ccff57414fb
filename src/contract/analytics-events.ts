import { z } from 'zod';
import { pageEvents } from '#rules/analytics.ts';
import { openTo } from '#rules/standing.ts';
import { nothing } from './common.ts';
import { endpoint } from './endpoint.ts';

export const recordPageEvent = endpoint({
  name: 'recordPageEvent',
  summary:
    'Count a kind of page as opened. From anyone who is not signed in as themselves, it counts nothing',
  method: 'POST',
  path: '/api/v1/page-events',
  access: 'public',
  feature: 'core',
  standings: openTo.inPerson,
  knowsCaller: true,
  isBackground: true,
  outlivesPage: true,
  input: z.object({ page: z.enum(pageEvents) }),
  output: nothing,
});
