import { z } from 'zod';
import { checkinKinds } from '#rules/plans.ts';
import { colleague, day, id, idParam, instant, nothing, requiredText } from './common.ts';
import { endpoint, type OutputOf } from './endpoint.ts';
import { planners, planSummary } from './plans.ts';

const conversation = z.object({ id: idParam });

const itemFields = {
  text: requiredText(4000),
  /** For an action: which of the two is to do it. Without it, whoever writes it. */
  assigneeId: id.nullable().default(null),
  dueOn: day.nullable().default(null),
};

const item = z.object({
  id,
  kind: z.enum(checkinKinds),
  text: z.string(),
  authorId: id,
  assigneeId: id.nullable(),
  dueOn: day.nullable(),
  isDone: z.boolean(),
  createdAt: instant,
  version: z.int(),
});
export type CheckinItem = z.output<typeof item>;

export const getCheckin = endpoint({
  ...planners,
  name: 'getCheckin',
  summary: 'The conversation between a plan’s owner and one person with whom it is shared',
  method: 'GET',
  path: '/api/v1/checkins/{id}',
  input: conversation,
  output: z.object({
    id,
    plan: planSummary,
    /** The other of the two. */
    partner: colleague,
    /** Once the plan is no longer shared, its owner alone can read this, and nobody can change it. */
    isOpen: z.boolean(),
    meetsOn: day.nullable(),
    items: z.array(item),
  }),
});
export type Checkin = OutputOf<typeof getCheckin>;

export const setCheckinDay = endpoint({
  ...planners,
  name: 'setCheckinDay',
  summary: 'Set or clear the day of the next check-in',
  method: 'PUT',
  path: '/api/v1/checkins/{id}/day',
  input: conversation.extend({ meetsOn: day.nullable() }),
  output: nothing,
});

export const addCheckinItem = endpoint({
  ...planners,
  name: 'addCheckinItem',
  summary: 'Add a topic to the agenda, a note or an action',
  method: 'POST',
  path: '/api/v1/checkins/{id}/items',
  status: 201,
  input: conversation.extend({ kind: z.enum(checkinKinds), ...itemFields }),
  output: z.object({ id }),
});

const oneItem = conversation.extend({ itemId: idParam });
const ofItem = {
  ...planners,
  path: '/api/v1/checkins/{id}/items/{itemId}',
  output: nothing,
} as const;

export const updateCheckinItem = endpoint({
  ...ofItem,
  name: 'updateCheckinItem',
  summary: 'Change an item that one wrote',
  method: 'PUT',
  input: oneItem.extend({ ...itemFields, version: z.int() }),
});

export const tickCheckinItem = endpoint({
  ...ofItem,
  name: 'tickCheckinItem',
  summary: 'Mark a topic or an action as done, or as not done',
  method: 'PATCH',
  input: oneItem.extend({ isDone: z.boolean() }),
});

export const removeCheckinItem = endpoint({
  ...ofItem,
  name: 'removeCheckinItem',
  summary: 'Remove an item that one wrote',
  method: 'DELETE',
  input: oneItem,
});
