import { z } from 'zod';
import { leaderboardPeriods, pointKinds } from '#rules/leaderboard.ts';
import { day, idParam, named, nothing, pageOf, paging } from './common.ts';
import { endpoint } from './endpoint.ts';
import { profileLink } from './profiles.ts';

const anyone = { access: 'signed-in', feature: 'leaderboard' } as const;

export const getLeaderboard = endpoint({
  ...anyone,
  name: 'getLeaderboard',
  summary:
    'Who earned most points in a period, in the organisation or a group, and one’s own place',
  method: 'GET',
  path: '/api/v1/leaderboard',
  input: z.object({
    ...paging,
    period: z.enum(leaderboardPeriods).default('month'),
    /** Any day of the period. Without it, today. */
    on: day.refine((value) => value >= '1900' && value < '9999', 'date').optional(),
    groupId: idParam.optional(),
  }),
  /** Equal points share a rank. */
  output: pageOf(profileLink.extend({ rank: z.int(), points: z.int() })).extend({
    /** Null for all time. */
    days: z.object({ startsOn: day, endsOn: day, isOver: z.boolean() }).nullable(),
    group: named.nullable(),
    own: z.object({ points: z.int(), rank: z.int().nullable(), isOptedOut: z.boolean() }),
  }),
});
export type Leaderboard = z.output<typeof getLeaderboard.output>;

export const setLeaderboardOptOut = endpoint({
  ...anyone,
  name: 'setLeaderboardOptOut',
  summary: 'Leave every leaderboard, past ones included, or come back. One’s points are kept',
  method: 'PUT',
  path: '/api/v1/me/leaderboard',
  input: z.object({ isOptedOut: z.boolean() }),
  output: nothing,
});

export const listOwnPoints = endpoint({
  ...anyone,
  name: 'listOwnPoints',
  summary: 'The days on which one earned points, latest first, with what earned them',
  method: 'GET',
  path: '/api/v1/me/points',
  input: z.object(paging),
  output: pageOf(
    z.object({
      day,
      points: z.int(),
      /** `count` includes any beyond the day's limit. */
      earned: z.array(z.object({ kind: z.enum(pointKinds), count: z.int(), points: z.int() })),
      /** Of the first few cards that one completed. */
      titles: z.array(z.string()),
    }),
  ),
});
