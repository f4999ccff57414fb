import * as contract from '#contract/leaderboard.ts';
import { flag } from '#modules/org/api.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { listOwnPoints, setLeaderboardOptOut } from './own-points.ts';
import { personalData } from './privacy.ts';
import { getLeaderboard } from './read-leaderboard.ts';
import { followCompletions, tallyPoints } from './tally.ts';

export const leaderboard: Module = {
  name: 'leaderboard',
  personalData,
  settings: [flag('isLeaderboardEnabled', 'leaderboard', true)],
  routes: [
    route(contract.getLeaderboard, getLeaderboard),
    route(contract.setLeaderboardOptOut, setLeaderboardOptOut),
    route(contract.listOwnPoints, listOwnPoints),
  ],
  jobs: [tallyPoints],
  subscriptions: followCompletions,
};
