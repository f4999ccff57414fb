import { z } from 'zod';
import { requestKinds } from '#rules/approvals.ts';
import { openTo } from '#rules/standing.ts';
import { colleague, day, id, instant, named, nothing, pageOf, searching, text } from './common.ts';
import { endpoint } from './endpoint.ts';
import { cardLink } from './gates.ts';

const approval = z.object({
  id,
  /** The kind of request. */
  gate: z.enum(requestKinds),
  state: z.enum(['pending', 'approved', 'declined']),
  person: colleague,
  card: cardLink,
  /** An approver need not be in the card's audience. */
  mayOpenCard: z.boolean(),
  message: z.string(),
  requestedAt: instant,
  /** For a completion: when the card itself was done, and with what score. */
  finishedAt: instant.nullable(),
  score: z.number().nullable(),
  /** The due date that an extension asks for, or an exemption's last day. */
  untilDay: day.nullable(),
  /** While an extension waits: the present due date. */
  dueDate: day.nullable(),
  approvers: z.array(named),
  decidedBy: named.nullable(),
  decidedAt: instant.nullable(),
  comment: z.string(),
  actions: z.array(z.enum(['decide'])),
});
export type Approval = z.output<typeof approval>;

const reading = { method: 'GET', access: 'signed-in', feature: 'core' } as const;

export const listApprovals = endpoint({
  ...reading,
  name: 'listApprovals',
  summary: 'Requests that wait for oneself, oldest first, or those that one has decided',
  path: '/api/v1/approvals',
  standings: openTo.managerProxy,
  input: z.object({
    ...searching,
    state: z.enum(['waiting', 'decided']).default('waiting'),
    gate: z.enum(requestKinds).optional(),
    /** `everyone` needs MANAGE_RECORDS for gates, and MANAGE_ASSIGNMENTS for extensions and exemptions. */
    whose: z.enum(['mine', 'everyone']).default('mine'),
  }),
  output: pageOf(approval),
});

export const countApprovals = endpoint({
  ...reading,
  name: 'countApprovals',
  summary: 'How many requests, and how much project work, wait for oneself',
  path: '/api/v1/approvals/count',
  input: nothing,
  output: z.object({
    requests: z.int(),
    projects: z.array(z.object({ card: cardLink, waiting: z.int() })),
    /** One has something waiting, has decided before, or is likely to be asked. */
    isApprover: z.boolean(),
  }),
});

export const decideApprovals = endpoint({
  name: 'decideApprovals',
  summary: 'Approve requests, or decline them with a reason',
  method: 'POST',
  path: '/api/v1/approvals/decisions',
  access: 'signed-in',
  feature: 'core',
  standings: openTo.inOwnName,
  input: z
    .object({
      ids: z.array(id).min(1).max(200),
      decision: z.enum(['approved', 'declined']),
      comment: text(1000).default(''),
    })
    .refine(({ decision, comment }) => decision === 'approved' || comment !== '', {
      error: 'reasonNeeded',
      path: ['comment'],
    }),
  /** Any that someone else has just decided are passed over. If all have been, it is refused. */
  output: z.object({ decided: z.int() }),
});
