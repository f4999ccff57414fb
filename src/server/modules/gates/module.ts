import * as contract from '#contract/gates.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { exportEvaluation, getEvaluation, listEvaluationComments } from './evaluation-results.ts';
import { keepEvidence } from './evidence.ts';
import { followChanges, releaseHeld } from './follow-changes.ts';
import { gatekeeper } from './gatekeeper.ts';
import { stepsRemain } from './notices.ts';
import { acknowledgeCard, evaluateCard, signCard } from './pass-gates.ts';
import { personalData } from './privacy.ts';
import { getGates } from './read-gates.ts';
import { askApproval, gateRequests, withdrawRequest } from './requests.ts';
import { gateRule, listGateNames } from './set-gates.ts';

export const gates: Module = {
  name: 'gates',
  personalData,
  gatekeeper,
  cardRules: [gateRule],
  approvalKinds: gateRequests,
  routes: [
    route(contract.getGates, getGates),
    route(contract.askApproval, askApproval),
    route(contract.withdrawRequest, withdrawRequest),
    route(contract.evaluateCard, evaluateCard),
    route(contract.acknowledgeCard, acknowledgeCard),
    route(contract.signCard, signCard),
    route(contract.listGateNames, listGateNames),
    route(contract.getEvaluation, getEvaluation),
    route(contract.listEvaluationComments, listEvaluationComments),
    route(contract.exportEvaluation, exportEvaluation),
  ],
  notifications: [stepsRemain],
  jobs: [releaseHeld],
  subscriptions: [keepEvidence, ...followChanges],
};
