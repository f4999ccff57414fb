import * as contract from '#contract/approvals.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { decideApprovals } from './decide-approvals.ts';
import { followPeople, moveNotices, withdrawMoot } from './follow-changes.ts';
import { countApprovals, listApprovals } from './inbox.ts';
import { approvalAsked, approvalDecided } from './notices.ts';
import { personalData } from './privacy.ts';

export const approvals: Module = {
  name: 'approvals',
  personalData,
  routes: [
    route(contract.listApprovals, listApprovals),
    route(contract.countApprovals, countApprovals),
    route(contract.decideApprovals, decideApprovals),
  ],
  notifications: [approvalAsked, approvalDecided],
  jobs: [moveNotices, withdrawMoot],
  subscriptions: [followPeople],
};
