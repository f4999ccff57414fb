import { z } from 'zod';
import { attendances, classPhases, obstacles, seatStates } from '#rules/classes.ts';
import { limits } from '#rules/limits.ts';
import { isWebAddress, paths } from '#rules/paths.ts';
import { openTo } from '#rules/standing.ts';
import {
  clockTime,
  day,
  failure,
  id,
  idParam,
  instant,
  named,
  nothing,
  pageOf,
  paging,
  text,
  timeZone,
} from './common.ts';
import { endpoint, fileDownload, redirection } from './endpoint.ts';

export const forMembers = { access: 'signed-in', feature: 'core' } as const;
const forEditors = { access: ['CREATE_CONTENT', 'MANAGE_CONTENT'], feature: 'core' } as const;
export const oneClass = z.object({ classId: idParam });

const course = z.object({ id, slug: z.string(), title: z.string(), mayOpen: z.boolean() });

export const seat = z.object({
  state: z.enum(seatStates),
  /** In the line, from 1. */
  place: z.int().nullable(),
  obstacle: z.enum(obstacles).nullable(),
  attendance: z.enum(attendances).nullable(),
});

const shownClass = z.object({
  id,
  card: course,
  phase: z.enum(classPhases),
  timeZone: z.string(),
  meetings: z.array(z.object({ start: instant, end: instant })),
  location: named.extend({ address: z.string() }).nullable(),
  room: z.string(),
  isOnline: z.boolean(),
  /** Only for the course's editors. Everyone else goes through `launchClass`. */
  meetingUrl: z.string().nullable(),
  note: z.string(),
  cancellationNote: z.string(),
  instructors: z.array(named),
  capacity: z.int().nullable(),
  bookedCount: z.int(),
  waitingCount: z.int(),
  cutOffHours: z.int(),
  bookingClosesAt: instant,
  isBookingOpen: z.boolean(),
  version: z.int(),
  /** The rest is about the caller. */
  isTeaching: z.boolean(),
  seat: seat.nullable(),
  /** The title of another course of theirs whose class overlaps this one. */
  clash: z.string().nullable(),
  /** When the link to the next meeting starts to work, if it does not yet. */
  joinOpensAt: instant.nullable(),
  actions: z.array(
    z.enum([
      'book',
      'wait',
      'move',
      'leave',
      'join',
      'download',
      'roster',
      'mark',
      'edit',
      'cancel',
    ]),
  ),
});
export type Class = z.output<typeof shownClass>;

const listing = { ...paging, period: z.enum(['upcoming', 'past']).default('upcoming') };

export const listClasses = endpoint({
  ...forMembers,
  name: 'listClasses',
  summary: 'The classes of an instructor-led course. Only its editors see all the past ones',
  method: 'GET',
  path: '/api/v1/cards/{id}/classes',
  standings: openTo.anyProxy,
  input: z.object({ id: z.string().max(100), ...listing }),
  output: pageOf(shownClass).extend({
    card: course,
    /** The class in which one holds a seat or a place in line, or else held the latest. */
    own: shownClass.nullable(),
    /** Why one cannot book any of them. */
    hindrance: failure.nullable(),
    /** Why one cannot join a meeting, even with a seat. */
    joinHindrance: failure.nullable(),
    actions: z.array(z.enum(['schedule', 'manage'])),
  }),
});

export const listMyClasses = endpoint({
  ...forMembers,
  name: 'listMyClasses',
  summary: 'The classes that one has booked, waits for or teaches',
  method: 'GET',
  path: '/api/v1/me/classes',
  standings: openTo.learnerProxy,
  input: z.object(listing),
  output: pageOf(shownClass),
});

export const getClass = endpoint({
  ...forMembers,
  name: 'getClass',
  summary: 'One class',
  method: 'GET',
  path: '/api/v1/classes/{classId}',
  input: oneClass,
  output: shownClass,
});

const classFields = z.object({
  timeZone,
  /** As clocks in that zone show them. An end that is before its start is on the next day. */
  meetings: z
    .array(z.object({ day, from: clockTime, to: clockTime }))
    .min(1)
    .max(limits.meetingsPerClass),
  instructorIds: z.array(id).min(1).max(limits.instructorsPerClass),
  locationId: id.nullable().default(null),
  /** A room at the location, or any address. */
  room: text(300).default(''),
  meetingUrl: text(2000)
    .refine((link) => link === '' || isWebAddress(link), 'url')
    .default(''),
  note: text(1000).default(''),
  /** Null for no limit. */
  capacity: z.int().min(1).max(limits.seatsPerClass).nullable().default(null),
  /** How long before the start booking closes. */
  cutOffHours: z.int().min(0).max(2400).default(0),
});
export type ClassFields = z.output<typeof classFields>;

export const scheduleClass = endpoint({
  ...forEditors,
  name: 'scheduleClass',
  summary: 'Add a class to an instructor-led course, and invite its instructors',
  method: 'POST',
  path: '/api/v1/cards/{id}/classes',
  status: 201,
  input: classFields.extend({ id: idParam }),
  output: z.object({ id }),
});

export const updateClass = endpoint({
  ...forEditors,
  name: 'updateClass',
  summary: 'Replace a class’s details. Invitations follow, and new seats go to those in line',
  method: 'PUT',
  path: '/api/v1/classes/{classId}',
  input: classFields.extend({ classId: idParam, version: z.int32() }),
  output: nothing,
});

export const cancelClass = endpoint({
  ...forEditors,
  name: 'cancelClass',
  summary: 'Cancel a class, and tell everyone in it',
  method: 'POST',
  path: '/api/v1/classes/{classId}/cancel',
  input: oneClass.extend({ note: text(500).default('') }),
  output: nothing,
});

export const listClassLocations = endpoint({
  ...forEditors,
  name: 'listClassLocations',
  summary: 'Locations at which a class can be held, by name',
  method: 'GET',
  path: '/api/v1/class-locations',
  input: z.object({ q: text(limits.searchText).default('') }),
  output: z.object({ items: z.array(named.extend({ address: z.string() })) }),
});

export const bookClass = endpoint({
  ...forMembers,
  name: 'bookClass',
  summary: 'Take a seat, or a place in line, and give up any other in the same course',
  method: 'POST',
  path: '/api/v1/classes/{classId}/seat',
  input: oneClass,
  output: seat,
});

export const leaveClass = endpoint({
  ...forMembers,
  name: 'leaveClass',
  summary: 'Give up one’s seat or place in line',
  method: 'DELETE',
  path: '/api/v1/classes/{classId}/seat',
  input: oneClass,
  output: nothing,
});

export const downloadClassCalendar = endpoint({
  ...forMembers,
  name: 'downloadClassCalendar',
  summary: 'The meetings of a class that one has booked or teaches, as iCalendar',
  method: 'GET',
  path: '/api/v1/classes/{classId}/calendar.ics',
  input: oneClass,
  output: fileDownload,
});

export const launchClass = endpoint({
  name: 'launchClass',
  summary:
    'Go to the meeting of a class that one has booked or teaches. A browser is led through signing in',
  method: 'GET',
  path: paths.launchClass,
  access: 'public',
  knowsCaller: true,
  standings: openTo.anyProxy,
  feature: 'core',
  input: oneClass,
  output: redirection,
});
