import * as contract from '#contract/polls.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { pollKind } from './kind.ts';
import { personalData } from './privacy.ts';
import { getPoll } from './read-poll.ts';
import { acknowledgePoll, voteInPoll } from './vote.ts';

export const polls: Module = {
  name: 'polls',
  personalData,
  routes: [
    route(contract.getPoll, getPoll),
    route(contract.voteInPoll, voteInPoll),
    route(contract.acknowledgePoll, acknowledgePoll),
  ],
  cardKinds: [pollKind],
};
