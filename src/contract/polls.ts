import { z } from 'zod';
import { limits } from '#rules/limits.ts';
import { openTo } from '#rules/standing.ts';
import { day, idParam, text } from './common.ts';
import { endpoint } from './endpoint.ts';

const poll = z.object({
  question: z.string(),
  allowsSeveral: z.boolean(),
  closesOn: day.nullable(),
  timeZone: z.string(),
  isClosed: z.boolean(),
  /** `votes` and `voters` are null until one has voted, unless the poll has closed or one may edit it. */
  options: z.array(z.object({ text: z.string(), votes: z.int().nullable(), isMine: z.boolean() })),
  voters: z.int().nullable(),
  actions: z.array(z.enum(['vote', 'acknowledge'])),
});
export type Poll = z.output<typeof poll>;

const oneCard = z.object({ id: idParam });
const forMembers = { access: 'signed-in', feature: 'core', output: poll } as const;

export const getPoll = endpoint({
  ...forMembers,
  name: 'getPoll',
  summary: 'A poll, with its totals once one has voted. Nobody is ever told another person’s vote',
  method: 'GET',
  path: '/api/v1/cards/{id}/poll',
  standings: openTo.anyProxy,
  input: oneCard,
});

export const voteInPoll = endpoint({
  ...forMembers,
  name: 'voteInPoll',
  summary: 'Vote, or change one’s vote. The first vote completes the card',
  method: 'PUT',
  path: '/api/v1/cards/{id}/poll/vote',
  standings: openTo.inOwnName,
  input: oneCard.extend({
    /** The `text` of each chosen option. */
    choices: z.array(text(limits.optionText)).min(1).max(limits.optionsPerQuestion),
  }),
});

export const acknowledgePoll = endpoint({
  ...forMembers,
  name: 'acknowledgePoll',
  summary: 'Complete a poll that closed before one voted, so that it holds up no course',
  method: 'POST',
  path: '/api/v1/cards/{id}/poll/acknowledge',
  standings: openTo.inOwnName,
  input: oneCard,
});
