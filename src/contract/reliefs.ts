import { z } from 'zod';
import { reliefKinds } from '#rules/approvals.ts';
import { openTo } from '#rules/standing.ts';
import { assigners } from './assignments.ts';
import {
  day,
  id,
  idParam,
  instant,
  named,
  nothing,
  pageOf,
  paging,
  requiredText,
} from './common.ts';
import { endpoint } from './endpoint.ts';

const relief = z.object({
  id,
  kind: z.enum(reliefKinds),
  card: z.object({ id, title: z.string() }),
  wasDue: day.nullable(),
  /** An extension's new due date, or an exemption's last day if it has one. */
  untilDay: day.nullable(),
  reason: z.string(),
  /** Null if it was granted without being asked for. */
  requestedAt: instant.nullable(),
  approvedBy: named,
  approvedAt: instant,
  /** What the approver added. */
  comment: z.string(),
  /** Of an exemption: it has neither run out nor been ended. */
  isInForce: z.boolean(),
  endedAt: instant.nullable(),
  endedBy: named.nullable(),
  actions: z.array(z.enum(['end'])),
});
export type Relief = z.output<typeof relief>;

const terms = z.object({
  kind: z.enum(reliefKinds),
  /** An extension needs it. */
  untilDay: day.nullable().default(null),
  reason: requiredText(1000),
});

const own = { access: 'signed-in', feature: 'assignments' } as const;
const oneCard = z.object({ cardId: idParam });

export const getOwnReliefs = endpoint({
  ...own,
  name: 'getOwnReliefs',
  summary:
    'One’s extensions and exemptions for a card, what one has asked for, and what one may ask',
  method: 'GET',
  path: '/api/v1/me/assignments/{cardId}/reliefs',
  input: oneCard,
  output: z.object({
    /** Those that bear on the present assignment. */
    granted: z.array(relief),
    /** The latest of each kind, if it is waiting or was declined. */
    requests: z.array(
      z.object({
        id,
        kind: z.enum(reliefKinds),
        state: z.enum(['pending', 'declined']),
        untilDay: day.nullable(),
        /** With none, it is for the administrators of assignments. */
        approvers: z.array(named),
        decidedBy: named.nullable(),
        comment: z.string(),
      }),
    ),
    mayAsk: z.array(z.enum(reliefKinds)),
    dueDate: day.nullable(),
    /** The day before the next fixed cycle starts. */
    latestDueDate: day.nullable(),
    /** From one's managers. Null where it cannot be. */
    isHidden: z.boolean().nullable(),
  }),
});

export const askRelief = endpoint({
  ...own,
  name: 'askRelief',
  summary: 'Ask for a later due date, or for an exemption',
  method: 'POST',
  path: '/api/v1/me/assignments/{cardId}/requests',
  status: 201,
  standings: openTo.inOwnName,
  input: oneCard.extend(terms.shape),
  /** As in the inbox of approvals. */
  output: z.object({ id }),
});

export const withdrawReliefRequest = endpoint({
  ...own,
  name: 'withdrawReliefRequest',
  summary: 'Take back a request for an extension or an exemption',
  method: 'DELETE',
  path: '/api/v1/me/assignments/{cardId}/requests/{kind}',
  standings: openTo.inOwnName,
  input: oneCard.extend({ kind: z.enum(reliefKinds) }),
  output: nothing,
});

export const hideAssignment = endpoint({
  ...own,
  name: 'hideAssignment',
  summary: 'Hide an assignment that is not mandatory from one’s managers, or show it again',
  method: 'PUT',
  path: '/api/v1/me/assignments/{cardId}/hiding',
  input: oneCard.extend({ isHidden: z.boolean() }),
  output: nothing,
});

export const listReliefs = endpoint({
  ...assigners,
  name: 'listReliefs',
  summary: 'Someone’s extensions and exemptions, latest first',
  method: 'GET',
  path: '/api/v1/reliefs',
  input: z.object({ ...paging, personId: idParam }),
  output: pageOf(relief),
});

const granting = { ...assigners, method: 'POST', standings: openTo.inOwnName } as const;

export const grantRelief = endpoint({
  ...granting,
  name: 'grantRelief',
  summary: 'Give someone a later due date, or exempt them',
  path: '/api/v1/reliefs',
  status: 201,
  input: terms.extend({ personId: id, cardId: id }),
  output: z.object({ id }),
});

export const endExemption = endpoint({
  ...granting,
  name: 'endExemption',
  summary: 'End an exemption, so that the card is owed again',
  path: '/api/v1/reliefs/{id}/end',
  input: z.object({ id: idParam }),
  output: nothing,
});
