import { z } from 'zod';
import { limits } from '#rules/limits.ts';
import { day, id, idParam, instant, named, nothing, pageOf, searching, text } from './common.ts';
import { cardSummary } from './content.ts';
import { endpoint } from './endpoint.ts';
import { progress } from './learning.ts';

export const assignmentStates = ['overdue', 'not_started', 'in_progress', 'completed'] as const;
export type AssignmentState = (typeof assignmentStates)[number];

/** The end of a day in the assignee's zone. */
const deadline = z.object({ day, timeZone: z.string(), at: instant });
export type Deadline = z.output<typeof deadline>;

const obligation = z.object({ id, state: z.enum(assignmentStates), due: deadline.nullable() });

const assigners = { access: ['MANAGE_ASSIGNMENTS', 'LEAD_TEAM'], feature: 'assignments' } as const;

const audience = z.object({
  cardId: id,
  personIds: z.array(id).max(limits.assigneesPickedByName).default([]),
  /** Adds one's direct reports, or everyone below oneself. */
  reports: z.enum(['direct', 'all']).nullable().default(null),
});
export type Audience = z.output<typeof audience>;

const assignee = named.extend({ jobTitle: z.string().nullable(), email: z.string().nullable() });

const reach = z.object({ assigned: z.int(), alreadyAssigned: z.int(), alreadyCompleted: z.int() });

export const listAssignablePeople = endpoint({
  ...assigners,
  name: 'listAssignablePeople',
  summary: 'The people to whom one may assign learning',
  method: 'GET',
  path: '/api/v1/assignable-people',
  input: z.object(searching),
  output: pageOf(assignee),
});

export const previewAssignment = endpoint({
  ...assigners,
  name: 'previewAssignment',
  summary: 'How many people an assignment would reach. Changes nothing',
  method: 'POST',
  path: '/api/v1/assignments/preview',
  input: audience,
  output: reach,
});

export const assignCard = endpoint({
  ...assigners,
  name: 'assignCard',
  summary: 'Assign a card to people or to one’s reports',
  method: 'POST',
  path: '/api/v1/assignments',
  status: 201,
  input: audience.extend({
    dueDate: day.nullable().default(null),
    message: text(1000).default(''),
  }),
  output: reach.extend({ id }),
});

export const listTeamAssignments = endpoint({
  ...assigners,
  name: 'listTeamAssignments',
  summary: 'Who has been assigned what, and how far they are. `everyone` needs MANAGE_ASSIGNMENTS',
  method: 'GET',
  path: '/api/v1/assignments',
  input: z.object({
    ...searching,
    people: z.enum(['direct', 'all', 'everyone']).default('all'),
    state: z.enum(assignmentStates).optional(),
    sort: z.enum(['due', 'recent', 'name']).default('due'),
  }),
  output: pageOf(
    obligation.extend({
      person: assignee,
      card: z.object({ id, slug: z.string(), title: z.string() }),
      completedAt: instant.nullable(),
      actions: z.array(z.enum(['withdraw'])),
    }),
  ).extend({ counts: z.record(z.enum(assignmentStates), z.int()) }),
});

export const withdrawAssignment = endpoint({
  ...assigners,
  name: 'withdrawAssignment',
  summary:
    'Take back what one assigned to one person. Other people’s assignments of the same card stay',
  method: 'POST',
  path: '/api/v1/obligations/{id}/withdraw',
  input: z.object({ id: idParam }),
  output: nothing,
});

export const listMyAssignments = endpoint({
  name: 'listMyAssignments',
  summary: 'What one has been assigned and not yet completed, soonest due first',
  method: 'GET',
  path: '/api/v1/me/assignments',
  access: 'signed-in',
  feature: 'assignments',
  input: z.object({ ...searching, cardId: idParam.optional() }),
  output: pageOf(
    obligation.extend({
      card: cardSummary,
      progress,
      reasons: z.array(
        z.object({ id, assignedBy: named, assignedAt: instant, message: z.string() }),
      ),
    }),
  ),
});
