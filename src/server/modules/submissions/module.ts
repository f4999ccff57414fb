import * as contract from '#contract/submissions.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { projectKind } from './kind.ts';
import {
  outdateOnRetake,
  outdateOnRetraining,
  submissionReceived,
  submissionReviewed,
} from './notices.ts';
import { briefFiles, submittedFiles } from './policy.ts';
import { personalData } from './privacy.ts';
import {
  getReviewDesk,
  getSubmission,
  listNamedReviewers,
  listSubmissions,
} from './review-desk.ts';
import { reviewSubmission } from './review-submission.ts';
import { getProjectCard, submitWork, withdrawSubmission } from './submit-work.ts';

export const submissions: Module = {
  name: 'submissions',
  personalData,
  routes: [
    route(contract.getProjectCard, getProjectCard),
    route(contract.submitWork, submitWork),
    route(contract.withdrawSubmission, withdrawSubmission),
    route(contract.getReviewDesk, getReviewDesk),
    route(contract.listSubmissions, listSubmissions),
    route(contract.getSubmission, getSubmission),
    route(contract.reviewSubmission, reviewSubmission),
    route(contract.listNamedReviewers, listNamedReviewers),
  ],
  cardKinds: [projectKind],
  fileOwners: [submittedFiles, briefFiles],
  notifications: [submissionReceived, submissionReviewed],
  subscriptions: [outdateOnRetake, outdateOnRetraining],
};
