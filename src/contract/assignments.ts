import { z } from 'zod';
import { frequencies, groupScopes, priorities, reportKinds } from '#rules/assignments.ts';
import { limits } from '#rules/limits.ts';
import { openTo } from '#rules/standing.ts';
import {
  colleague,
  day,
  id,
  idParam,
  instant,
  named,
  nothing,
  pageOf,
  paging,
  searching,
  text,
} from './common.ts';
import { cardSummary } from './content.ts';
import { endpoint } from './endpoint.ts';
import { progress } from './learning.ts';

export const assignmentStates = [
  'overdue',
  'not_started',
  'in_progress',
  'completed',
  'missed',
  'excused',
  'exempt',
] as const;
export type AssignmentState = (typeof assignmentStates)[number];

/** The end of a day in the assignee's zone. */
export const deadline = z.object({ day, timeZone: z.string(), at: instant });
export type Deadline = z.output<typeof deadline>;

const obligation = z.object({
  id,
  state: z.enum(assignmentStates),
  due: deadline.nullable(),
  priority: z.enum(priorities),
});

/** Who may assign to people by name, and follow them. */
export const assigners = {
  access: ['MANAGE_ASSIGNMENTS', 'MANAGE_UNIT_ASSIGNMENTS', 'LEAD_TEAM'],
  feature: 'assignments',
  standings: openTo.managerProxy,
} as const;

/** The owner of a group may assign to it, and holds no permission that says so. The server refuses anyone else. */
const anyAssigner = { ...assigners, access: 'signed-in' } as const;

const recurrence = z.object({
  startDate: day,
  frequency: z.enum(frequencies),
  /** For the frequency `months`. */
  everyMonths: z.int().min(1).max(120).nullable().default(null),
  /** Each person's next cycle is counted from their last completion, and not from the first date. */
  isRolling: z.boolean().default(false),
  /** Fixed: a completion this long before a cycle starts counts for it. Rolling: a cycle opens this long before it is due. */
  renewalDays: z.int().min(0).max(365).default(0),
  /** No cycle starts after it. */
  endDate: day.nullable().default(null),
});
export type Recurrence = z.output<typeof recurrence>;

/** `joining` is the day on which the person gets the assignment. */
const dueAfter = z.object({ from: z.enum(['joining', 'hiring']), days: z.int().min(1).max(3650) });

const request = z.object({
  cardId: id,
  personIds: z.array(id).max(limits.assigneesPickedByName).default([]),
  /** Adds one's own reports. Only a recurring assignment follows later changes to them. */
  reports: z.enum(reportKinds).nullable().default(null),
  groupIds: z.array(id).max(100).default([]),
  groupScope: z.enum(groupScopes).default('both'),
  /** Without it, the highest that the organisation offers. */
  priority: z.enum(priorities).optional(),
  /** With `recurrence`, that of the first cycle. */
  dueDate: day.nullable().default(null),
  /** In place of `dueDate`. */
  dueAfter: dueAfter.nullable().default(null),
  recurrence: recurrence.nullable().default(null),
  message: text(1000).default(''),
});
export type AssignmentRequest = z.output<typeof request>;

const assignee = colleague.extend({ email: z.string().nullable() });

/** `passedOver` are on leave or exempt, and `cannotOpen` are members of a group to whom the card is closed. */
export const outcomes = [
  'assigned',
  'alreadyAssigned',
  'alreadyCompleted',
  'passedOver',
  'cannotOpen',
] as const;
export type Outcome = (typeof outcomes)[number];

export const listAssignablePeople = endpoint({
  ...assigners,
  name: 'listAssignablePeople',
  summary: 'The people to whom one may assign learning',
  method: 'GET',
  path: '/api/v1/assignable-people',
  input: z.object({ ...searching, reports: z.enum(reportKinds).optional() }),
  output: pageOf(assignee),
});

const reach = z.object({
  assigned: z.int(),
  alreadyAssigned: z.int(),
  alreadyCompleted: z.int(),
  passedOver: z.int(),
  cannotOpen: z.int(),
});

export const previewAssignment = endpoint({
  ...anyAssigner,
  name: 'previewAssignment',
  summary:
    'Whom an assignment would reach if it began today, and how many mails would go. Changes nothing',
  method: 'POST',
  path: '/api/v1/assignments/preview',
  input: request.extend({
    /** Lists the people with this outcome. */
    show: z.enum(outcomes).optional(),
    ...paging,
  }),
  output: reach.extend({ mails: z.int(), people: z.array(assignee) }),
});

export const assignCard = endpoint({
  ...anyAssigner,
  name: 'assignCard',
  summary: 'Assign a card to people, groups or one’s reports, once or again and again',
  method: 'POST',
  path: '/api/v1/assignments',
  status: 201,
  input: request,
  /** A large one `isSending`, in the background, and its figures are then 0. */
  output: reach.extend({ id, isSending: z.boolean() }),
});

const cycle = z.object({ number: z.int(), startDate: day, dueDate: day, countsFrom: day });

export const previewSchedule = endpoint({
  ...anyAssigner,
  feature: 'recurringAssignments',
  name: 'previewSchedule',
  summary:
    'The dates of a recurring assignment. Rolling ones are for someone who completes on each due date',
  method: 'POST',
  path: '/api/v1/assignments/schedule-preview',
  input: recurrence.extend({
    /** Without it, each cycle is due on its last day. */
    dueDate: day.optional(),
    count: z.int().min(1).max(limits.pageSize).default(6),
  }),
  output: z.object({ cycles: z.array(cycle) }),
});

const assignment = z.object({
  id,
  card: cardSummary,
  assignedBy: named,
  assignedAt: instant,
  /** `active` can still reach more people, or more cycles. `sent` cannot. */
  state: z.enum(['sending', 'scheduled', 'active', 'sent', 'withdrawn']),
  /** While it is `sending`. */
  sending: z.object({ done: z.int(), total: z.int() }).nullable(),
  priority: z.enum(priorities),
  message: z.string(),
  /** How many were named or were reports, and the first few. */
  people: z.object({ count: z.int(), names: z.array(z.string()) }),
  reports: z.enum(reportKinds).nullable(),
  groups: z.array(named),
  groupScope: z.enum(groupScopes),
  dueDate: day.nullable(),
  dueAfter: dueAfter.nullable(),
  recurrence: recurrence.nullable(),
  /** The present one and those that come next. */
  cycles: z.array(cycle),
  /** Of each person's latest cycle, once it has been sent. */
  counts: z.object({ open: z.int(), overdue: z.int(), completed: z.int() }),
  actions: z.array(z.enum(['withdraw', 'end'])),
});
export type Assignment = z.output<typeof assignment>;

export const listAssignments = endpoint({
  ...anyAssigner,
  name: 'listAssignments',
  summary: 'The assignments that one has made, or with MANAGE_ASSIGNMENTS everyone’s, latest first',
  method: 'GET',
  path: '/api/v1/given-assignments',
  input: z.object({
    ...searching,
    cardId: idParam.optional(),
    kind: z.enum(['once', 'recurring']).optional(),
    state: z.enum(['standing', 'withdrawn']).default('standing'),
  }),
  output: pageOf(assignment),
});

export const getAssignment = endpoint({
  ...anyAssigner,
  name: 'getAssignment',
  summary: 'One assignment, with its progress while it is being sent',
  method: 'GET',
  path: '/api/v1/given-assignments/{id}',
  input: z.object({ id: idParam }),
  output: assignment,
});

export const withdrawWholeAssignment = endpoint({
  ...anyAssigner,
  name: 'withdrawWholeAssignment',
  summary:
    'Take an assignment back from everyone, and stop it. Completed and missed cycles stay on record',
  method: 'POST',
  path: '/api/v1/given-assignments/{id}/withdraw',
  input: z.object({ id: idParam }),
  output: assignment,
});

export const endRecurrence = endpoint({
  ...anyAssigner,
  name: 'endRecurrence',
  summary:
    'Bring a recurring assignment’s end date forward. Cycles that have opened stay as they are',
  method: 'POST',
  path: '/api/v1/given-assignments/{id}/end',
  input: z.object({ id: idParam, endDate: day }),
  output: assignment,
});

const followed = pageOf(
  obligation.extend({
    person: assignee,
    card: z.object({ id, slug: z.string(), title: z.string() }),
    /** Of a recurring assignment. */
    cycle: z.int().nullable(),
    completedAt: instant.nullable(),
    actions: z.array(z.enum(['withdraw'])),
  }),
).extend({ counts: z.record(z.enum(assignmentStates), z.int()) });

const following = {
  ...searching,
  state: z.enum(assignmentStates).optional(),
  sort: z.enum(['due', 'recent', 'name']).default('due'),
};

export const listTeamAssignments = endpoint({
  ...assigners,
  name: 'listTeamAssignments',
  summary: 'Who has been assigned what, and how far they are. `everyone` needs MANAGE_ASSIGNMENTS',
  method: 'GET',
  path: '/api/v1/assignments',
  input: z.object({
    ...following,
    people: z.enum(['direct', 'all', 'everyone']).default('all'),
    cardId: idParam.optional(),
    personId: idParam.optional(),
  }),
  output: followed,
});

export const listAssignees = endpoint({
  ...anyAssigner,
  name: 'listAssignees',
  summary: 'Each cycle of each person under one assignment',
  method: 'GET',
  path: '/api/v1/given-assignments/{id}/people',
  input: z.object({ ...following, id: idParam }),
  output: followed,
});

export const withdrawAssignment = endpoint({
  ...anyAssigner,
  name: 'withdrawAssignment',
  summary:
    'Take back what one assigned to one person, later cycles too. Other people’s assignments of the same card stay',
  method: 'POST',
  path: '/api/v1/obligations/{id}/withdraw',
  input: z.object({
    id: idParam,
    /** Takes back only this one. */
    assignmentId: id.optional(),
  }),
  output: nothing,
});

const reason = z.object({
  id,
  assignedBy: named,
  assignedAt: instant,
  message: z.string(),
  priority: z.enum(priorities),
  dueDate: day.nullable(),
  /** The groups by way of which it came. With none, the person was chosen, or is the assigner's report. */
  groups: z.array(z.string()),
  isForReports: z.boolean(),
  recurs: z.object({ cycle: z.int(), everyMonths: z.int() }).nullable(),
});
export type Reason = z.input<typeof reason>;

export const listMyAssignments = endpoint({
  name: 'listMyAssignments',
  summary: 'What one has been assigned and not yet completed, soonest due first',
  method: 'GET',
  path: '/api/v1/me/assignments',
  access: 'signed-in',
  feature: 'assignments',
  standings: openTo.learnerProxy,
  input: z.object({ ...searching, cardId: idParam.optional() }),
  output: pageOf(obligation.extend({ card: cardSummary, progress, reasons: z.array(reason) })),
});
