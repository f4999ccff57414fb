import { z } from 'zod';
import { priorities } from '#rules/assignments.ts';
import { limits } from '#rules/limits.ts';
import { openTo } from '#rules/standing.ts';
import { assigners, assignmentStates, deadline } from './assignments.ts';
import { certificate } from './certificates.ts';
import {
  colleague,
  day,
  id,
  idParam,
  instant,
  named,
  pageOf,
  paging,
  searching,
  text,
} from './common.ts';
import { endpoint } from './endpoint.ts';

const arrangements = ['v1', 'v2', 'galaxy'] as const;
export type Arrangement = (typeof arrangements)[number];

/** What counts as due soon. */
export const soonDays = 14;
/** How many requirements the grid shows at a time. */
export const gridWidth = 6;

const teamDepths = ['all', 'direct'] as const;
export type TeamDepth = (typeof teamDepths)[number];
const people = z.enum(teamDepths).default('all');

const leading = { ...assigners, access: ['LEAD_TEAM'], method: 'GET' } as const;
const member = colleague.extend({ isOnLeave: z.boolean() });
const requirement = z.object({ id, title: z.string() });

export const getTeamSummary = endpoint({
  ...leading,
  name: 'getTeamSummary',
  summary: 'The headline figures of one’s team, and how the dashboard is arranged',
  path: '/api/v1/team/summary',
  input: z.object({ people }),
  output: z.object({
    arrangement: z.enum(arrangements),
    people: z.int(),
    hasIndirectReports: z.boolean(),
    /** These count each person's present standing with each card, as the grid shows it. */
    states: z.record(z.enum(assignmentStates), z.int()),
    dueSoon: z.int(),
    /** Certificates that expire soon and have not been renewed. */
    expiring: z.int(),
  }),
});

const cell = z.object({
  cardId: id,
  state: z.enum(assignmentStates),
  dueDate: day.nullable(),
});
export type GridCell = z.output<typeof cell>;

export const getTeamGrid = endpoint({
  ...leading,
  name: 'getTeamGrid',
  summary: 'One’s team by what is required of them, a page of people and of requirements at a time',
  path: '/api/v1/team/grid',
  input: z.object({
    ...searching,
    people,
    show: z.enum(['overdue', 'open']).optional(),
    sort: z.enum(['overdue', 'name']).default('overdue'),
    /** The page of requirements, which come most overdue first. */
    across: idParam.max(10_000).default(1),
  }),
  output: pageOf(
    /** `overdue` counts all requirements, and `cells` has only this page's. */
    z.object({ person: member, overdue: z.int(), cells: z.array(cell) }),
  ).extend({
    requirements: z.array(requirement.extend({ required: z.int(), completed: z.int() })),
    requirementCount: z.int(),
  }),
});

const owed = z.object({
  id,
  person: member,
  card: requirement,
  state: z.enum(assignmentStates),
  priority: z.enum(priorities),
  due: deadline.nullable(),
  isWithApprover: z.boolean(),
  isNudgedToday: z.boolean(),
  actions: z.array(z.enum(['nudge', 'extension', 'exemption'])),
});
export type TeamObligation = z.output<typeof owed>;

export const listTeamObligations = endpoint({
  ...assigners,
  name: 'listTeamObligations',
  summary: 'What one’s team, or one person, has still to complete, soonest due first',
  method: 'GET',
  path: '/api/v1/team/obligations',
  input: z.object({
    ...searching,
    people,
    /** In place of `people`. An administrator may name anyone. */
    personId: idParam.optional(),
    when: z.enum(['overdue', 'soon', 'any']).default('any'),
  }),
  output: pageOf(owed),
});

export const listTeamCertificates = endpoint({
  ...assigners,
  name: 'listTeamCertificates',
  summary: 'The team’s certificates that need renewing, or all of one report’s',
  method: 'GET',
  path: '/api/v1/team/certificates',
  input: z.object({
    ...searching,
    people,
    personId: idParam.optional(),
    when: z.enum(['expiring', 'expired', 'any']).default('expiring'),
  }),
  output: pageOf(certificate),
});

export const getTeamMember = endpoint({
  ...assigners,
  name: 'getTeamMember',
  summary: 'One report, and what one may do for them. An administrator may name anyone',
  method: 'GET',
  path: '/api/v1/team/people/{personId}',
  input: z.object({ personId: idParam }),
  output: member.extend({
    email: z.string().nullable(),
    manager: named.nullable(),
    /** `readRecord` is for the transcript and certificates, and `proxy` for seeing their pages. */
    actions: z.array(z.enum(['readRecord', 'proxy'])),
  }),
});

export const listMemberLearning = endpoint({
  ...assigners,
  name: 'listMemberLearning',
  summary: 'What a report has started and not completed, latest first',
  method: 'GET',
  path: '/api/v1/team/people/{personId}/learning',
  input: z.object({ ...paging, personId: idParam }),
  output: pageOf(z.object({ id, card: requirement, percent: z.int(), activeAt: instant })),
});

export const nudge = endpoint({
  ...assigners,
  name: 'nudge',
  summary: 'Remind people of what they owe, at most once a day for each obligation',
  method: 'POST',
  path: '/api/v1/team/nudges',
  standings: openTo.usual,
  input: z.object({
    obligationIds: z.array(id).max(limits.pageSize).default([]),
    /** In place of `obligationIds`: all that is overdue among these reports. */
    overdue: z.enum(teamDepths).nullable().default(null),
    message: text(1000).default(''),
  }),
  /** It passes over anyone who is on leave, waits for an approver, or has had today's. If that is everyone, it is refused. */
  output: z.object({ nudged: z.int() }),
});
