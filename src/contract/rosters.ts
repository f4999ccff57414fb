import { z } from 'zod';
import { attendances } from '#rules/classes.ts';
import { openTo } from '#rules/standing.ts';
import { forMembers, oneClass, seat } from './classes.ts';
import {
  colleague,
  id,
  idParam,
  instant,
  nothing,
  pageOf,
  searching,
  searchingBy,
} from './common.ts';
import { csvDownload, endpoint } from './endpoint.ts';

// All of these are for a class's instructors, and for its course's editors.

const rosterEntry = seat.extend({
  id,
  person: colleague,
  /** When they first followed the meeting link. */
  joinedAt: instant.nullable(),
  score: z.int().nullable(),
  /** What being marked as attended led to. `held` waits for a gate, and `outdated` was overtaken by retraining. */
  outcome: z.enum(['completed', 'held', 'outdated']).nullable(),
  actions: z.array(z.enum(['mark', 'remove', 'seat'])),
});
export type RosterEntry = z.output<typeof rosterEntry>;

export const listRoster = endpoint({
  ...forMembers,
  name: 'listRoster',
  summary: 'Those with a seat by name, and then the line in its order',
  method: 'GET',
  path: '/api/v1/classes/{classId}/roster',
  input: oneClass.extend(searchingBy(50)),
  output: pageOf(rosterEntry).extend({
    counts: z.object({ attended: z.int(), noShow: z.int(), markable: z.int() }),
    actions: z.array(z.enum(['add', 'mark'])),
  }),
});

export const exportRoster = endpoint({
  ...forMembers,
  name: 'exportRoster',
  summary: 'A class’s roster as CSV',
  method: 'GET',
  path: '/api/v1/classes/{classId}/roster.csv',
  input: oneClass,
  output: csvDownload,
});

export const listClassCandidates = endpoint({
  ...forMembers,
  name: 'listClassCandidates',
  summary: 'People in the course’s audience who could be added to a class',
  method: 'GET',
  path: '/api/v1/classes/{classId}/candidates',
  input: oneClass.extend(searching),
  output: pageOf(colleague),
});

export const addToClass = endpoint({
  ...forMembers,
  name: 'addToClass',
  summary: 'Book for someone, even after booking has closed. It passes the same checks and line',
  method: 'POST',
  path: '/api/v1/classes/{classId}/roster',
  input: oneClass.extend({ personId: id }),
  output: seat,
});

export const removeFromClass = endpoint({
  ...forMembers,
  name: 'removeFromClass',
  summary: 'Take away someone’s seat or place in line',
  method: 'DELETE',
  path: '/api/v1/classes/{classId}/roster/{personId}',
  input: oneClass.extend({ personId: idParam }),
  output: nothing,
});

const marking = { ...forMembers, standings: openTo.inOwnName } as const;

export const markAttendance = endpoint({
  ...marking,
  name: 'markAttendance',
  summary: 'Mark one person, or clear their mark. Attending completes the course',
  method: 'PUT',
  path: '/api/v1/classes/{classId}/roster/{personId}/attendance',
  input: oneClass.extend({
    personId: idParam,
    attendance: z.enum(attendances).nullable(),
    /** Kept only with `attended`. */
    score: z.int().min(0).max(100).nullable().default(null),
  }),
  output: nothing,
});

export const markRemaining = endpoint({
  ...marking,
  name: 'markRemaining',
  summary: 'Give one mark to everyone with a seat who has none yet, except oneself',
  method: 'POST',
  path: '/api/v1/classes/{classId}/attendance',
  input: oneClass.extend({ attendance: z.enum(attendances) }),
  output: z.object({ count: z.int() }),
});
